// The instructions come in no useful order, so the wires are first put in one where each follows
// its inputs. One pass then settles them all, and part 2 is the same with one wire fixed.

#include "solver.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2015::day07 {
namespace {

int readWire(Scanner& scanner, Wiring& wiring) {
  if (scanner.peek() < 'a') failExpecting(scanner.position(), "a wire's name in lower case");
  return wiring.read(scanner);
}

int readSource(Scanner& scanner, Wiring& wiring) {
  if (!isDigit(scanner.peek())) return readWire(scanner, wiring);
  Scanner digits = scanner;
  const int value = digits.smallNatural(kAllBits);
  const int wire = wiring.read(scanner);
  if (digits.position() != scanner.position()) failExpecting(digits.position(), "a space");
  wiring.wires[wire].gate = kFixed + value;
  return wire;
}

Gate readBinaryGate(Scanner& scanner) {
  if (scanner.accept(" AND ")) return kAnd;
  if (scanner.accept(" OR ")) return kOr;
  if (scanner.accept(" RSHIFT ")) return kRightShift;
  return scanner.accept(" LSHIFT ") ? kLeftShift : kCopy;
}

}  // namespace

Wiring parse(std::string_view text) {
  Scanner scanner(text);
  Wiring wiring;
  while (!scanner.atEnd()) {
    const char* const line = scanner.position();
    const bool isNot = scanner.accept("NOT ");
    const int first = readSource(scanner, wiring);
    const Gate gate = isNot ? kNot : readBinaryGate(scanner);
    const int second = gate >= kAnd ? readSource(scanner, wiring) : first;
    if (!scanner.accept(" -> ")) {
      scanner.skipSpaces();
      failExpecting(scanner.position(), gate == kCopy ? "AND, OR, LSHIFT, RSHIFT or ->" : "->");
    }
    wiring.drive(readWire(scanner, wiring), gate, first, second, line);
    scanner.expect('\n');
  }
  return wiring;
}

[[gnu::noinline]] Signals::Signals(std::span<const Wire> wires)
    : order(settlingOrder(wires)), values(wires.size(), kNoSignal) {
  settle(wires);
}

[[gnu::noinline]] void Signals::settle(std::span<const Wire> wires) {
  for (const int wire : order) {
    const auto [first, second] = wires[wire].inputs;
    const int gate = wires[wire].gate;
    values[wire] =
        first < 0 ? gate - kFixed : unmaskedOutput(gate, values[first], values[second]) & kAllBits;
  }
}

[[gnu::cold]] std::vector<int> listedWires(std::span<const Wire> wires) {
  std::vector<int> listed;
  const auto place = [&](int wire) { return reinterpret_cast<std::intptr_t>(wires[wire].line); };
  for (const int wire : orderBy(length(wires), place)) {
    if (wires[wire].line != nullptr) listed.push_back(wire);
  }
  return listed;
}

void solve(Job& job) {
  constexpr const char* kMissing = "There is no wire {}. Choose another in the settings.";
  Wiring wiring = parse(job.text);
  const int read = wiring.find(job.settings.text(kReadWire));
  if (read < 0) {
    for (const int part : {1, 2}) job.none(part, kMissing, job.settings.text(kReadWire));
    return;
  }
  Signals signals(wiring.wires);
  if (signals.values[read] == kNoSignal) {
    const std::string reason = explainNoSignal(wiring.wires, read);
    for (const int part : {1, 2}) job.none(part, "{}", reason);
    return;
  }
  job.answer(1, signals.values[read]);
  const int overridden = wiring.find(job.settings.text(kOverriddenWire));
  if (overridden < 0) {
    job.none(2, kMissing, job.settings.text(kOverriddenWire));
    return;
  }
  overrideWire(wiring.wires[overridden], signals.values[read]);
  signals.settle(wiring.wires);
  job.answer(2, signals.values[read]);
}

}  // namespace puzzlescope::y2015::day07
