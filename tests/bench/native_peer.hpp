#pragma once

#include <dlfcn.h>

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace puzzlescope {

// Another solver, in a shared library that stays loaded until the process ends.
class NativePeer {
 public:
  explicit NativePeer(const std::filesystem::path& path) : name_(path.filename().string()) {
    void* library = dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW);
    if (library != nullptr) solve_ = reinterpret_cast<PeerSolve*>(dlsym(library, "peer_solve"));
    if (solve_ == nullptr) throw std::runtime_error(dlerror());
  }

  // Peers expect LF line ends and one final newline.
  static std::string cleaned(std::string text) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
    std::erase(text, '\r');
    text.erase(text.find_last_not_of('\n') + 1);
    return text + '\n';
  }

  [[nodiscard]] const std::string& name() const { return name_; }

  // The view lasts until the next call.
  std::optional<std::string_view> solve(int year, int day, std::string_view text) {
    const int length = solve_(year, day, text.data(), text.size(), out_.data(), out_.size());
    if (length < 0) return std::nullopt;
    return std::string_view(out_.data(), static_cast<std::size_t>(length));
  }

 private:
  // The library's `peer_solve`: writes "part1\npart2" and returns its length, or -1 on failure.
  using PeerSolve = int(int year, int day, const char* text, std::size_t size, char* out,
                        std::size_t capacity);

  std::string name_;
  PeerSolve* solve_ = nullptr;
  std::array<char, 4096> out_{};
};

}  // namespace puzzlescope
