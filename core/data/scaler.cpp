#include "data/scaler.hpp"

#include <cmath>
#include <limits>
#include <stdexcept>
#include <string>

namespace prunelab {
namespace {

float inverse_or_zero(double spread) {
  return spread > std::numeric_limits<float>::min() ? static_cast<float>(1 / spread) : 0.0F;
}

template <typename Visit>
void for_each_row(const Dataset& data, std::span<const int> rows, Visit visit) {
  Eigen::ArrayXf values = Eigen::ArrayXf::Zero(padded(data.inputs));
  for (const int row : rows) {
    data.read_row(row, values.data());
    visit(values);
  }
}

}  // namespace

Scaler::Scaler(const Dataset& data, std::span<const int> rows, std::string_view scaling)
    : offset_(Eigen::ArrayXf::Zero(padded(data.inputs))), scale_(Eigen::ArrayXf::Ones(padded(data.inputs))) {
  if (scaling == "min-max" || scaling == "shared-range") {
    fit_range(data, rows, scaling == "shared-range");
  } else if (scaling == "standard") {
    fit_standard(data, rows);
  } else if (scaling != "none") {
    throw std::invalid_argument("There is no scaling " + std::string(scaling) + ".");
  }
  if (data.real_targets()) fit_target(data, rows);
}

void Scaler::fit_range(const Dataset& data, std::span<const int> rows, bool shared) {
  Eigen::ArrayXf low = Eigen::ArrayXf::Constant(offset_.size(), std::numeric_limits<float>::infinity());
  Eigen::ArrayXf high = -low;
  for_each_row(data, rows, [&](const Eigen::ArrayXf& values) {
    low = low.min(values);
    high = high.max(values);
  });
  if (shared) {
    low.head(data.inputs).setConstant(low.head(data.inputs).minCoeff());
    high.head(data.inputs).setConstant(high.head(data.inputs).maxCoeff());
  }
  offset_ = low;
  scale_ = (high.cast<double>() - low.cast<double>()).unaryExpr(&inverse_or_zero);
}

void Scaler::fit_standard(const Dataset& data, std::span<const int> rows) {
  const auto count = static_cast<double>(rows.size());
  Eigen::ArrayXd mean = Eigen::ArrayXd::Zero(offset_.size());
  for_each_row(data, rows, [&](const Eigen::ArrayXf& values) { mean += values.cast<double>(); });
  mean /= count;
  Eigen::ArrayXd squares = Eigen::ArrayXd::Zero(offset_.size());
  for_each_row(data, rows,
               [&](const Eigen::ArrayXf& values) { squares += (values.cast<double>() - mean).square(); });
  offset_ = mean.cast<float>();
  scale_ = (squares / count).sqrt().unaryExpr(&inverse_or_zero);
}

void Scaler::fit_target(const Dataset& data, std::span<const int> rows) {
  const Eigen::ArrayXd targets =
      Eigen::Map<const Eigen::ArrayXf>(data.targets.data(), data.rows)(rows).cast<double>();
  target_offset_ = static_cast<float>(targets.mean());
  target_scale_ = inverse_or_zero(std::sqrt((targets - targets.mean()).square().mean()));
}

void Scaler::read_row(const Dataset& data, int row, float* to) const {
  data.read_row(row, to);
  Array values(to, offset_.size());
  values = (values - offset_) * scale_;
}

}  // namespace prunelab
