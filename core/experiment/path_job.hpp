#pragma once

#include <utility>

#include "experiment/job.hpp"

namespace prunelab {

/// Follows one path of rising lambda. On first reaching each of the schedule's sizes it turns aside to refit
/// and score a copy, and then goes on. Each point equals the run that has `keep_neurons` at that size.
class PathJob final : public Job {
 public:
  explicit PathJob(Start start) : Job(std::move(start)), junction_(trainer_.state()) {}

 private:
  [[nodiscard]] std::int64_t next_look() const override;
  void look(Pool& pool) override;
  void add_point(Pool& pool);
  [[nodiscard]] bool has_reached_next_size() const;

  /// Where the path goes on from after a refit.
  TrainerState junction_;
  PathPoint point_{};
  std::size_t points_ = 0;
  /// Whether the current step of the path has been looked at.
  bool looked_ = false;
};

}  // namespace prunelab
