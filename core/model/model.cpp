#include "model/model.hpp"

#include <algorithm>

#include "cost/cross_entropy.hpp"
#include "network/pass.hpp"

namespace prunelab {
namespace {

constexpr int kWindow = 256;

void finish_outputs(const Model& model, View z, View zeros) {
  if (model.output == "softmax") {
    CrossEntropy().differentiate(z, zeros, 1, z);  // Its gradient is softmax(z) - t.
  } else if (model.output == "sigmoid") {
    for_each_pack([](Pack& y) { y = sigmoid(y); }, z);
  } else {
    for_each_pack([&](Pack& y) { y = y * model.scaler.target_spread + model.scaler.target_mean; }, z);
  }
}

}  // namespace

Prediction predict(const Model& model, const Dataset& rows, bool with_hidden) {
  const Network& network = model.network;
  const int slots = std::min(kWindow, rows.rows);
  const Signals inputs(slots, rows.inputs);
  const Matrix zeros(slots, network.layers.back().cols());
  Pass pass(network, activation_named(model.activation), slots);
  Prediction prediction;

  for (int first = 0; first < rows.rows; first += slots) {
    const int count = std::min(slots, rows.rows - first);
    const Samples samples{inputs.view(0, count, rows.inputs), zeros.view().slice(0, count)};
    for (int i = 0; i < count; ++i) model.scaler.read_row(rows, first + i, samples.inputs.row(i));
    finish_outputs(model, pass.forward(network, samples, 0), samples.targets);

    for (int i = 0; i < count; ++i) {
      for (int layer = with_hidden ? 0 : network.depth() - 1; layer < network.depth(); ++layer) {
        const View values = pass.outputs(network, layer, count);
        std::vector<float>& to = layer + 1 == network.depth() ? prediction.outputs : prediction.hidden;
        to.insert(to.end(), values.row(i), values.row(i) + values.cols);
      }
    }
  }
  return prediction;
}

}  // namespace prunelab
