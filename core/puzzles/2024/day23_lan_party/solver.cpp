// Put the computers in an order with the t names first, and keep each link at its earlier end only.
// A trio with a t name then starts at one, and is met once. A party of k starts at a computer with
// at least k − 1 later neighbours and (k − 1)(k − 2) / 2 links among them, which rules out nearly
// all; the few that remain get an exact search. Two-letter names index a matrix of bits directly,
// and any others go through Network.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day23 {
namespace {

constexpr int kAlphabet = 26;
constexpr int kNames = kAlphabet * kAlphabet;

/// Each letter's distance after t, going round. Any other byte spoils the name it is in.
constexpr std::array<std::uint16_t, 256> kLetterPlaces = [] {
  std::array<std::uint16_t, 256> places{};
  places.fill(kNames);
  for (int i = 0; i < kAlphabet; ++i) places['a' + ('t' - 'a' + i) % kAlphabet] = i;
  return places;
}();

class LinkMatrix {
 public:
  /// False unless every line links two different names of two small letters.
  bool read(std::string_view text) {
    const auto nameAt = [](const char* at) -> unsigned {
      return kLetterPlaces[static_cast<std::uint8_t>(at[0])] * kAlphabet +
             kLetterPlaces[static_cast<std::uint8_t>(at[1])];
    };
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at < end; at += 6) {
      const unsigned a = nameAt(at);
      const unsigned b = nameAt(at + 3);
      const unsigned later = std::max(a, b);
      if (later >= kNames || a == b || at[2] != '-' || at[5] != '\n') return false;
      rows_[std::min(a, b)][later / 64] |= std::uint64_t{1} << later % 64;
    }
    return true;
  }

  int countSuspectTrios() {
    int trios = 0;
#pragma clang loop vectorize(disable) unroll(disable)
    for (int host = 0; host < kAlphabet; ++host) trios += linksAmongGuests(host);
    return trios;
  }

  void findParty(Job& job) {
    std::array<int, kNames> guestCounts;
    int mostGuests = 0;
#pragma clang loop vectorize(disable) unroll(disable)
    for (int host = 0; host < kNames; ++host) {
      int count = 0;
      for (const std::uint64_t word : rows_[host]) count += std::popcount(word);
      guestCounts[host] = count;
      mostGuests = std::max(mostGuests, count);
    }
    // Starting with the likeliest host makes the bound sharp at once.
    std::array<int, kNames> links;
    int likeliest = 0;
    for (int host = 0; host < kNames; ++host) {
      links[host] = guestCounts[host] >= mostGuests - 1 ? linksAmongGuests(host) : -1;
      if (links[host] + guestCounts[host] > links[likeliest] + guestCounts[likeliest])
        likeliest = host;
    }
    PartySearch search;
    consider(likeliest, search);
    for (int host = 0; host < kNames && !search.budget.isSpent(); ++host) {
      const int guests = search.wanted() - 1;
      if (guestCounts[host] < guests || host == likeliest) continue;
      const int among = links[host] < 0 ? linksAmongGuests(host) : links[host];
      if (among >= guests * (guests - 1) / 2) consider(host, search);
    }
    search.report(job, password(search.best));
  }

 private:
  static constexpr int kWords = (kNames + 63) / 64;

  bool isLinked(unsigned earlier, unsigned later) const {
    return (rows_[earlier][later / 64] >> later % 64 & 1) != 0;
  }

  /// Fills `guests_` in order, and gives their number.
  [[gnu::noinline]] int listGuests(int host) {
    unsigned usedWords = 0;
    for (int word = 0; word < kWords; ++word)
      usedWords |= (rows_[host][word] != 0 ? 1U : 0) << word;
    int count = 0;
    // One loop with no branch inside: most words hold no link or one, unpredictably.
    for (std::uint64_t taken = 0; usedWords != 0;) {
      const int word = std::countr_zero(usedWords);
      const std::uint64_t bits = rows_[host][word] & ~taken;
      guests_[count++] = word * 64 + std::countr_zero(bits);
      const unsigned isLast = (bits & (bits - 1)) == 0 ? 1 : 0;
      taken = (bits ^ (bits - 1)) & (std::uint64_t{isLast} - 1);
      usedWords &= usedWords - isLast;
    }
    return count;
  }

  [[gnu::noinline]] int linksAmongGuests(int host) {
    const int count = listGuests(host);
    int links = 0;
#pragma clang loop vectorize(disable) unroll(disable)
    for (int i = 0; i < count; ++i) {
      for (int word = 0; word < kWords; ++word) {
        links += std::popcount(rows_[guests_[i]][word] & rows_[host][word]);
      }
    }
    return links;
  }

  [[gnu::cold, gnu::noinline]] void consider(int host, PartySearch& search) {
    const int count = listGuests(host);
    search.consider(host, {guests_.data(), guests_.data() + count}, [&](LinkVisitor visit) {
      for (int later = 1; later < count; ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
          if (isLinked(guests_[earlier], guests_[later])) visit(earlier, later);
        }
      }
    });
  }

  [[gnu::cold]] static std::string password(const std::vector<int>& party) {
    const auto letter = [](int place) {
      return static_cast<char>('a' + (place + 't' - 'a') % kAlphabet);
    };
    const auto key = [&](int i) {
      return letter(party[i] / kAlphabet) * 256 + letter(party[i] % kAlphabet);
    };
    std::string text;
    for (const int i : orderBy(length(party), key)) {
      if (!text.empty()) text += ',';
      text += letter(party[i] / kAlphabet);
      text += letter(party[i] % kAlphabet);
    }
    return text;
  }

  std::array<std::array<std::uint64_t, kWords>, kNames> rows_{};
  std::array<int, kNames> guests_{};
};

[[gnu::cold, gnu::noinline]] void solveInGeneral(Job& job) { Network(job.text).answer(job); }

}  // namespace

void solve(Job& job) {
  const auto matrix = std::make_unique<LinkMatrix>();
  if (!matrix->read(job.text)) return solveInGeneral(job);
  job.answer(1, matrix->countSuspectTrios());
  if (job.wants(2)) matrix->findParty(job);
}

}  // namespace puzzlescope::y2024::day23
