#include "puzzle/check.hpp"

#include <cstdint>

#include "text/decode.hpp"
#include "text/strings.hpp"

namespace puzzlescope {
namespace {

/// A number as the site takes it, from one written with separators, a plus or leading zeros.
std::string plainNumber(std::string_view text) {
  const std::string digits = without(text.substr(text.starts_with('+') ? 1 : 0), ",_ '");
  const std::optional<Int128> number = toInteger(digits);
  if (number) return format("{}", *number);
  return isInteger(digits) ? digits : std::string(text);
}

void addNumberLeads(Int128 right, Int128 theirs, std::vector<Slip>& leads) {
  if (theirs == right + 1 || theirs == right - 1) {
    leads.push_back({"It is off by one. Check where counting starts and ends."});
  }
  if (theirs == static_cast<std::int32_t>(right) || theirs == static_cast<std::uint32_t>(right)) {
    leads.push_back({"A 32-bit integer has wrapped round. The answer needs a wider type."});
  }
}

std::vector<Slip> findLeads(const Solved& solved, int part, const std::string& theirs) {
  const std::string& right = solved.job.outcome(part).text;
  Slips slips;
  solved.puzzle.findSlips(solved.job, part, slips);
  std::vector<Slip> leads;
  for (const Slip& slip : slips.all()) {
    if (slip.answer == theirs) leads.push_back(slip);
  }
  const Outcome& other = solved.job.outcome(3 - part);
  if (other.isAnswer() && other.text == theirs) leads.push_back({"It is the other part's answer."});
  const std::optional<Int128> rightNumber = toInteger(right);
  const std::optional<Int128> theirNumber = toInteger(theirs);
  if (rightNumber && theirNumber) {
    addNumberLeads(*rightNumber, *theirNumber, leads);
  } else if (lowercase(without(theirs, " ,[]()\"'")) == lowercase(without(right, ","))) {
    leads.push_back(
        {"The values are right but not their form. Mind the case, keep the commas, "
         "and leave out spaces, quotes and brackets."});
  }
  return leads;
}

}  // namespace

Verdict check(const Solved& solved, int part, std::string_view answer) {
  if (part < 1 || part > solved.puzzle.about.parts) {
    return {"invalid", format("This puzzle has no part {}.", part)};
  }
  const Outcome& outcome = solved.job.outcome(part);
  std::string theirs(trimmed(decode(answer)));
  if (theirs.empty()) return {"invalid", "Give the answer that your program printed."};
  if (!outcome.isAnswer()) {
    return {"unknown", format("Part {} has no answer to compare with. {}", part, outcome.text)};
  }
  const bool numeric = isInteger(outcome.text);
  if (numeric && theirs != outcome.text) theirs = plainNumber(theirs);
  if (theirs == outcome.text) return {"right", "That is right."};
  std::vector<Slip> leads = findLeads(solved, part, theirs);
  if (numeric && isInteger(theirs)) {
    const bool high = compareNaturally(theirs, outcome.text) > 0;
    return {high ? "high" : "low", high ? "That is too high." : "That is too low.", leads};
  }
  if (numeric && leads.empty()) {
    return {"invalid", format("Expected a whole number, found {}.", inQuotes(theirs))};
  }
  return {"different", "That is not the answer.", leads};
}

}  // namespace puzzlescope
