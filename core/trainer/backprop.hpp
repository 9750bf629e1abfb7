#pragma once

#include <algorithm>

#include "cost/cost.hpp"
#include "data/feed.hpp"
#include "kernels/pool.hpp"
#include "network/pass.hpp"

namespace prunelab {

/// Some rows of one layer's weights.
struct Block {
  int layer;
  int first;
  int rows;

  [[nodiscard]] View of(const Layers& layers) const { return layers[layer].view().slice(first, rows); }
};

/// Takes a window of samples through the network, on as many threads as the work repays. Threads divide the
/// samples on the way forward and back, and the weights for the gradient, so no sum is ever split.
class Backprop {
 public:
  Backprop(const Network& network, const Settings& settings, const Cost& cost);

  /// The most samples in one window: about as many as fit in the second-level cache.
  static int slots_for(std::span<const int> widths);

  /// Whether threads would speed up a window of this many samples.
  static bool worth_sharing(int weights, int samples);

  [[nodiscard]] int slots() const { return slots_; }

  /// Computes the outputs, and with a `scale` other than 0 the deltas of scale * cost.
  Samples propagate(const Network& network, Feed& feed, int first, int count, float scale, Pool& pool);

  [[nodiscard]] View outputs(const Network& network, int count) const {
    return pass_.outputs(network, network.depth() - 1, count);
  }

  /// Sets `gradient` to that of the samples just propagated, or adds it. Calls `finished` for each block
  /// while that is still in the cache.
  template <typename Finished>
  void gradient(const Samples& samples, Layers& gradient, bool accumulate, Pool& pool, Finished finished) {
    const int count = list_blocks(gradient, samples.count());
    (shared_ ? pool : Pool::serial()).run(count, [&](int index) {
      const Block& block = blocks_[index];
      pass_.gradient(samples, block.layer, block.first, block.of(gradient), accumulate);
      finished(block);
    });
  }

 private:
  int list_blocks(const Layers& layers, int samples);

  const Cost& cost_;
  int slots_;
  Pass pass_;
  std::vector<Block> blocks_;
  bool shared_ = false;
};

}  // namespace prunelab
