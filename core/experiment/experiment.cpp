#include "experiment/experiment.hpp"

#include <algorithm>
#include <utility>

namespace prunelab {
namespace {

/// Long enough to repay warming a core's cache, short enough for the jobs to end together.
constexpr std::chrono::milliseconds kTurn{2};

constexpr int kMostJobsSideBySide = 20;

}  // namespace

Experiment::Experiment(const Dataset& data, Settings settings, Share share, Pool& pool)
    : data_(data),
      settings_(std::move(settings)),
      share_(share),
      pool_(pool),
      schedule_(data, settings_),
      job_count_((job_count(settings_) - share.worker + share.workers - 1) / share.workers),
      most_running_(static_cast<int>(std::clamp<double>(share.memory_bytes / Job::bytes_for(data, settings_),
                                                        1, std::max(kMostJobsSideBySide, 2 * pool.size())))) {
}

std::vector<Report> Experiment::advance(Clock::duration slice) {
  if (failure_) std::rethrow_exception(failure_);
  const Clock::time_point deadline = Clock::now() + slice;
  const int left = job_count_ - started_ + static_cast<int>(running_.size());
  const int side_by_side = std::min({left, most_running_, pool_.size()});
  const bool large = Backprop::worth_sharing(count_weights(widths_for(data_, settings_)),
                                             settings_.batch_size > 0 ? settings_.batch_size : data_.rows);
  try {
    if (large && 2 * side_by_side <= pool_.size()) {
      work(deadline, pool_);  // One job at a time, each step on all threads.
    } else {
      pool_.run(side_by_side, [&](int /*thread*/) { work(deadline, Pool::serial()); });
    }
  } catch (...) {
    failure_ = std::current_exception();
    throw;
  }

  for (const Slot& slot : running_) {
    reports_.push_back(slot.job->take_report());
  }
  return std::exchange(reports_, {});
}

void Experiment::work(Clock::time_point deadline, Pool& pool) {
  while (Slot* slot = take()) {
    if (!slot->job) slot->job = Job::create(data_, settings_, schedule_, slot->index);
    slot->job->advance(std::min(deadline, Clock::now() + kTurn), pool);
    put_back(slot);
    if (Clock::now() >= deadline) return;
  }
}

/// A new job if there is room for one, else the one furthest behind.
Experiment::Slot* Experiment::take() {
  const std::scoped_lock lock(mutex_);
  if (started_ < job_count_ && std::ssize(running_) < most_running_) {
    return &running_.emplace_back(Slot{share_.worker + share_.workers * started_++, nullptr, true});
  }
  Slot* behind = nullptr;
  for (Slot& slot : running_) {
    if (!slot.taken && (behind == nullptr || slot.job->progress() < behind->job->progress())) behind = &slot;
  }
  if (behind != nullptr) behind->taken = true;
  return behind;
}

void Experiment::put_back(Slot* slot) {
  const std::scoped_lock lock(mutex_);
  slot->taken = false;
  if (!slot->job->finished()) return;
  reports_.push_back(slot->job->take_report());
  running_.remove_if([slot](const Slot& other) { return &other == slot; });
}

double Experiment::progress() const {
  double done = started_;
  for (const Slot& slot : running_) done -= 1 - slot.job->progress();
  return done;
}

}  // namespace prunelab
