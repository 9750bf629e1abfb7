#include "data/feed.hpp"

#include <algorithm>
#include <utility>

namespace prunelab {
namespace {

bool is_mostly_zeros(const Dataset& data, const Scaler& scaler, std::span<const int> rows) {
  constexpr std::size_t kSampleRows = 32;
  constexpr double kMostNonzero = 0.4;  // Above this the dense product is the faster.
  const auto sample = rows.first(std::min(kSampleRows, rows.size()));
  Eigen::ArrayXf values = Eigen::ArrayXf::Zero(padded(data.inputs));
  double nonzero = 0;
  for (const int row : sample) {
    scaler.read_row(data, row, values.data());
    nonzero += static_cast<double>((values != 0).count());
  }
  return nonzero < kMostNonzero * static_cast<double>(sample.size()) * data.inputs;
}

}  // namespace

Feed::Feed(const Source& source, std::vector<int> rows, std::span<const float> targets, bool will_shuffle)
    : data_(source.data),
      scaler_(source.scaler),
      row_targets_(targets),
      own_target_(source.cost.target(true)),
      other_target_(source.cost.target(false)),
      rows_(std::move(rows)),
      unshuffled_(will_shuffle ? rows_ : std::vector<int>{}),
      prepared_(!will_shuffle &&
                size() <= kMostPreparedFloats / padded(kLanes + data_.inputs + data_.outputs())),
      mostly_zeros_(is_mostly_zeros(data_, scaler_, rows_)),
      inputs_(prepared_ ? size() : source.slots, data_.inputs),
      targets_(prepared_ ? size() : source.slots, data_.outputs()) {
  if (prepared_) prepare(0, window(0, size()));
}

void Feed::shuffle(Random random) {
  rows_ = unshuffled_;
  random.shuffle(rows_);
}

Samples Feed::window(int first, int count) const {
  const int slot = prepared_ ? first : 0;
  return {inputs_.view(slot, count, data_.inputs), targets_.view().slice(slot, count), mostly_zeros_};
}

void Feed::load(int first, int offset, int count) {
  if (!prepared_) prepare(first + offset, window(first, offset + count).slice(offset, count));
}

void Feed::prepare(int first, const Samples& to) {
  for (int i = 0; i < to.count(); ++i) {
    const int row = rows_[first + i];
    scaler_.read_row(data_, row, to.inputs.row(i));
    float* target = to.targets.row(i);
    if (data_.real_targets()) {
      *target = scaler_.scale_target(row_targets_[row]);
    } else {
      std::fill_n(target, data_.classes, other_target_);
      target[static_cast<int>(row_targets_[row])] = own_target_;
    }
  }
}

}  // namespace prunelab
