#include "data/scaler.hpp"

#include <cmath>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

namespace prunelab {
namespace {

float inverse_or_zero(double spread) {
  return spread > std::numeric_limits<float>::min() ? static_cast<float>(1 / spread) : 0.0F;
}

/// The rows to fit on, read one at a time.
struct Rows {
  const Dataset& data;
  std::span<const int> list;

  template <typename Visit>
  void for_each(Visit visit) const {
    Eigen::ArrayXf values = Eigen::ArrayXf::Zero(padded(data.inputs));
    for (const int row : list) {
      data.read_row(row, values.data());
      visit(values);
    }
  }
};

void fill_missing(float* values, const Eigen::ArrayXf& fill) {
  for (int col = 0; col < fill.size(); col += kLanes) {
    Pack& x = pack_at(values + col);
    x = abs(x) >= 0.0F ? x : pack_at(fill.data() + col);  // Every comparison with NaN is false.
  }
}

/// Sums floats over a few rows at a time, which is several times faster than converting each to a double.
/// They are taken from a value of their column first, so that a constant column's mean is exact.
Eigen::ArrayXf mean_of_known(const Rows& rows, const Eigen::ArrayXf& anchor) {
  constexpr int kBunch = 64;
  const Eigen::Index size = anchor.size();
  Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(size);
  Eigen::ArrayXf bunch = Eigen::ArrayXf::Zero(size);
  Eigen::ArrayXf known = Eigen::ArrayXf::Zero(size);
  int seen = 0;
  rows.for_each([&](Eigen::ArrayXf& values) {
    if (rows.data.has_missing) {
      known += values.isFinite().cast<float>();
      fill_missing(values.data(), anchor);
    }
    bunch += values - anchor;
    if (++seen % kBunch != 0) return;
    sum += bunch.cast<double>();
    bunch.setZero();
  });
  if (!rows.data.has_missing) known.setConstant(static_cast<float>(seen));
  return (anchor.cast<double>() + (sum + bunch.cast<double>()) / known.max(1).cast<double>()).cast<float>();
}

Eigen::ArrayXf inverse_deviation(const Rows& rows, const Eigen::ArrayXf& mean) {
  Eigen::ArrayXd squares = Eigen::ArrayXd::Zero(mean.size());
  rows.for_each([&](Eigen::ArrayXf& values) {
    fill_missing(values.data(), mean);
    squares += (values - mean).cast<double>().square();
  });
  return (squares / static_cast<double>(rows.list.size())).sqrt().unaryExpr(&inverse_or_zero);
}

/// The least and the greatest known value of each column; 0 for a column that has none.
std::pair<Eigen::ArrayXf, Eigen::ArrayXf> range_of(const Rows& rows) {
  const int size = padded(rows.data.inputs);
  Eigen::ArrayXf low = Eigen::ArrayXf::Constant(size, std::numeric_limits<float>::infinity());
  Eigen::ArrayXf high = -low;
  rows.for_each([&](const Eigen::ArrayXf& values) {
    for (int col = 0; col < size; col += kLanes) {
      pack_at(&low[col]) = min(pack_at(&low[col]), pack_at(&values[col]));
      pack_at(&high[col]) = max(pack_at(&high[col]), pack_at(&values[col]));
    }
  });
  return {(low <= high).select(low, 0), (low <= high).select(high, 0)};
}

}  // namespace

Scaler::Scaler(int inputs)
    : offset(Eigen::ArrayXf::Zero(padded(inputs))),
      scale(Eigen::ArrayXf::Ones(padded(inputs))),
      fill(offset) {}

Scaler::Scaler(const Dataset& data, std::span<const int> rows, std::string_view scaling)
    : Scaler(data.inputs) {
  const Rows fitted{data, rows};
  auto [low, high] = range_of(fitted);
  const bool needs_mean = scaling == "standard" || data.bytes.empty();  // Bytes are never missing.
  if (needs_mean) fill = mean_of_known(fitted, low);

  if (scaling == "shared-range") {
    low.head(data.inputs).setConstant(low.head(data.inputs).minCoeff());
    high.head(data.inputs).setConstant(high.head(data.inputs).maxCoeff());
  }
  if (scaling == "min-max" || scaling == "shared-range") {
    offset = low;
    scale = (high.cast<double>() - low.cast<double>()).unaryExpr(&inverse_or_zero);
  } else if (scaling == "standard") {
    offset = fill;
    scale = inverse_deviation(fitted, fill);
  } else if (scaling != "none") {
    throw std::invalid_argument("There is no scaling " + std::string(scaling) + ".");
  }

  if (data.real_targets()) {
    const Eigen::ArrayXd targets =
        Eigen::Map<const Eigen::ArrayXf>(data.targets.data(), data.rows)(rows).cast<double>();
    const auto spread = static_cast<float>(std::sqrt((targets - targets.mean()).square().mean()));
    target_mean = static_cast<float>(targets.mean());
    target_spread = spread > 0 ? spread : 1;
  }
}

void Scaler::read_row(const Dataset& data, int row, float* to) const {
  data.read_row(row, to);
  if (data.has_missing) fill_missing(to, fill);
  Array values(to, offset.size());
  values = (values - offset) * scale;
}

}  // namespace prunelab
