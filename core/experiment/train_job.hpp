#pragma once

#include <utility>

#include "experiment/job.hpp"
#include "trainer/stopping.hpp"

namespace prunelab {

/// Trains with the penalty, removes what is dead, and refits.
class TrainJob final : public Job {
 public:
  explicit TrainJob(Start start) : Job(std::move(start)), checkpoint_(trainer_.state()), rule_(settings_) {}

 private:
  [[nodiscard]] std::int64_t next_look() const override;
  void look(Pool& pool) override;
  void give_up(Pool& pool);

  /// The last state that was seen to be finite.
  TrainerState checkpoint_;
  StoppingRule rule_;
  bool phase_is_new_ = true;
  /// After a frame shows divergence, the steps since the checkpoint are taken again and checked one by one.
  bool retracing_ = false;
};

}  // namespace prunelab
