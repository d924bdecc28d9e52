#pragma once

#include <cstdint>

#include "puzzle/job.hpp"

namespace puzzlescope {

/// Caps open-ended work by counting it, so that every machine gives the same outcome. Choose units
/// that take two or three seconds in WebAssembly. Given a job, it reports progress too.
class Budget {
 public:
  explicit Budget(std::int64_t units, const Job* job = nullptr);

  /// False once the budget is spent.
  bool spend(std::int64_t units = 1) {
    used_ += units;
    return used_ < nextReport_ || report();
  }

  bool isSpent() const { return used_ > units_; }

 private:
  bool report();

  std::int64_t units_;
  std::int64_t used_ = 0;
  std::int64_t nextReport_ = 0;
  const Job* job_;
};

}  // namespace puzzlescope
