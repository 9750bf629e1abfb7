#pragma once

#include <algorithm>
#include <chrono>
#include <iterator>
#include <map>
#include <stdexcept>

#include "examples.hpp"
#include "experiment/experiment.hpp"

namespace prunelab::test {

/// How an experiment is run, none of which may change its outcome.
struct Plan {
  int threads = 1;
  int workers = 1;
  Clock::duration slice = std::chrono::hours(1);
  double memory_bytes = 256e6;
};

/// Everything that each job reported, by its number.
using Outcome = std::map<int, Report>;

inline Outcome run(const Dataset& data, const Settings& settings, const Plan& plan = {}) {
  Outcome outcome;
  Pool pool(plan.threads);
  for (int worker = 0; worker < plan.workers; ++worker) {
    Experiment experiment(
        data, settings, {.worker = worker, .workers = plan.workers, .memory_bytes = plan.memory_bytes}, pool);
    while (!experiment.finished()) {
      for (const Report& report : experiment.advance(plan.slice)) {
        Report& whole = outcome[report.job];
        std::ranges::copy(report.frames, std::back_inserter(whole.frames));
        std::ranges::copy(report.snapshots, std::back_inserter(whole.snapshots));
        std::ranges::copy(report.points, std::back_inserter(whole.points));
        if (report.stopped_at) whole.stopped_at = report.stopped_at;
        if (report.paper_figures) whole.paper_figures = report.paper_figures;
        whole.network = report.network;
        if (report.diverged_at) whole.diverged_at = report.diverged_at;
      }
    }
  }
  return outcome;
}

inline std::vector<float> weights_of(const Report& report) {
  if (!report.network) throw std::logic_error("The job has not reported its network.");
  return values_of(report.network->layers);
}

}  // namespace prunelab::test
