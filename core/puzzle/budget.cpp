#include "puzzle/budget.hpp"

#include <algorithm>

namespace puzzlescope {
namespace {

constexpr std::int64_t kReports = 100;

// A fuzzer finds more in many short searches than in a few long ones.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr std::int64_t kThrift = 500;
#else
constexpr std::int64_t kThrift = 1;
#endif

}  // namespace

Budget::Budget(std::int64_t units, const Job* job)
    : units_(units / kThrift), nextReport_(units_ / kReports), job_(job) {}

bool Budget::report() {
  if (isSpent()) return false;
  nextReport_ = std::min(used_ + units_ / kReports, units_) + 1;
  if (job_ != nullptr) job_->progress(static_cast<double>(used_) / static_cast<double>(units_ + 1));
  return true;
}

}  // namespace puzzlescope
