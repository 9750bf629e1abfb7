#include "trainer/backprop.hpp"

namespace prunelab {
namespace {

/// Multiples of the product's tile heights.
constexpr int kFewestBlockRows = 12;
constexpr int kBlockRows = 120;

std::vector<int> widths_of(const Network& network) {
  std::vector<int> widths{network.layers.front().rows() - 1};
  for (const Matrix& layer : network.layers) widths.push_back(layer.cols());
  return widths;
}

}  // namespace

Backprop::Backprop(const Network& network, const Settings& settings, const Cost& cost)
    : cost_(cost),
      slots_(slots_for(widths_of(network))),
      pass_(network, activation_named(settings.activation), slots_) {
  std::size_t most_blocks = 0;
  for (const Matrix& layer : network.layers) most_blocks += layer.rows() / kFewestBlockRows + 1;
  blocks_.reserve(most_blocks);
}

int Backprop::slots_for(std::span<const int> widths) {
  constexpr int kCacheFloats = 1 << 17;
  int floats = 0;
  for (const int width : widths) floats += 2 * padded(width);
  return std::clamp(kCacheFloats / floats, 200, 400);
}

bool Backprop::worth_sharing(int weights, int samples) {
  // Updating a weight costs about as much as four samples do.
  constexpr double kLeastWork = 400'000;
  return static_cast<double>(weights) * (samples + 4) >= kLeastWork;
}

Samples Backprop::propagate(const Network& network, Feed& feed, int first, int count, float scale,
                            Pool& pool) {
  constexpr int kFewestSamples = 10;
  shared_ = pool.size() > 1 && worth_sharing(network.weight_count(), count);
  const int parts = shared_ ? std::clamp(count / kFewestSamples, 1, pool.size()) : 1;
  const Samples window = feed.window(first, count);
  pool.run(parts, [&](int part) {
    const int slot = count * part / parts;
    const int rows = count * (part + 1) / parts - slot;
    feed.load(first, slot, rows);
    const Samples samples = window.slice(slot, rows);
    const View z = pass_.forward(network, samples, slot);
    if (scale == 0) return;
    cost_.differentiate(z, samples.targets, scale, pass_.output_deltas(network, slot, rows));
    pass_.backward(network, slot, rows);
  });
  return window;
}

int Backprop::list_blocks(const Layers& layers, int samples) {
  constexpr int kWide = 256;
  blocks_.clear();
  for (int l = 0; l < std::ssize(layers); ++l) {
    // With few samples the time goes on moving weights, and a smaller block moves them once.
    const int rows = samples < kFewestBlockRows && layers[l].cols() > kWide ? kFewestBlockRows : kBlockRows;
    for (int first = 0; first < layers[l].rows() && layers[l].cols() > 0; first += rows) {
      blocks_.push_back({l, first, std::min(rows, layers[l].rows() - first)});
    }
  }
  return static_cast<int>(blocks_.size());
}

}  // namespace prunelab
