#pragma once

#include <exception>
#include <list>
#include <memory>
#include <mutex>
#include <vector>

#include "experiment/job.hpp"

namespace prunelab {

/// The part of an experiment that one worker takes: jobs worker, worker + workers, and so on.
struct Share {
  int worker = 0;
  int workers = 1;
  /// Jobs wait for their turn so as to stay within this. One always runs.
  double memory_bytes = 256e6;
};

/// Runs the folds and repeats of a spec. Jobs advance side by side, so that frames of all of them come early.
class Experiment {
 public:
  /// The data and the pool must outlive the experiment.
  Experiment(const Dataset& data, Settings settings, Share share, Pool& pool);

  /// Trains for about this long, and returns what is new.
  std::vector<Report> advance(Clock::duration slice);

  [[nodiscard]] bool finished() const { return started_ == job_count_ && running_.empty(); }

  /// The jobs done, counting the done part of each that is running.
  [[nodiscard]] double progress() const;

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }

 private:
  struct Slot {
    int index;
    /// Empty until a thread first takes it, so that setting up is shared too.
    std::unique_ptr<Job> job;
    bool taken = false;
  };

  void work(Clock::time_point deadline, Pool& pool);
  Slot* take();
  void put_back(Slot* slot);

  const Dataset& data_;
  Settings settings_;
  Share share_;
  Pool& pool_;
  Schedule schedule_;
  int job_count_;
  int most_running_;
  /// A job that throws leaves its slot half made, so every later slice fails in the same way.
  std::exception_ptr failure_;

  std::mutex mutex_;
  int started_ = 0;
  std::list<Slot> running_;
  std::vector<Report> reports_;
};

}  // namespace prunelab
