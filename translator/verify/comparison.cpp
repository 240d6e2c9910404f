#include "verify/comparison.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <cmath>
#include <cstring>

#include "edit/line_diff.h"

namespace kernport {
namespace {

using llvm::StringRef;

template <class T>
T value_of(StringRef bytes) {
  T value = 0;
  bytes = bytes.take_front(sizeof value);
  std::memcpy(&value, bytes.data(), bytes.size());
  return value;
}

double real_of(StringRef bytes) {
  return bytes.size() == sizeof(float) ? value_of<float>(bytes) : value_of<double>(bytes);
}

bool are_close(double one, double other, double tolerance, double scale = 0) {
  if (!std::isfinite(one) || !std::isfinite(other))
    return one == other || (std::isnan(one) && std::isnan(other));
  return std::abs(one - other) <= tolerance * std::max({std::abs(one), std::abs(other), scale});
}

class Comparer {
 public:
  Comparer(const ChangedBuffer& expected, ChangedBuffer& found, Tolerance tolerance)
      : expected_(expected),
        found_(found),
        tolerance_(tolerance),
        width_(expected.element_bytes ? expected.element_bytes : 4),
        is_real_(expected.is_floating && expected.element_bytes != 0 && width_ <= 8) {}

  std::optional<BufferDifference> compare() {
    if (is_real_) scale_ = median_magnitude();
    BufferDifference difference;
    std::vector<StringRef> expected_values, found_values;
    for (size_t offset = 0; offset < expected_.after.size(); offset += width_) {
      const StringRef wanted = at(expected_.after, offset), got = at(found_.after, offset);
      if (wanted == got ||
          (wanted == at(expected_.before, offset) && got == at(found_.before, offset)))
        continue;
      if (expected_.element_bytes == 0 && are_addresses(offset)) continue;
      if (is_close(offset)) {
        found_.after.replace(offset, wanted.size(), wanted);
        found_.is_corrected = true;
        continue;
      }
      if (difference.count++ == 0) difference = {offset, 1, shown(wanted), shown(got)};
      expected_values.push_back(wanted);
      found_values.push_back(got);
    }
    if (difference.count == 0) return std::nullopt;
    llvm::sort(expected_values);
    llvm::sort(found_values);
    difference.is_permutation = expected_values == found_values;
    return difference;
  }

 private:
  StringRef at(StringRef bytes, size_t offset) const { return bytes.substr(offset, width_); }
  static StringRef pair_at(StringRef bytes, size_t offset) {
    return bytes.substr(offset / 8 * 8, 8);
  }

  // A sum that cancels is as uncertain as its terms, for which its neighbours have to stand.
  double median_magnitude() const {
    std::vector<double> magnitudes;
    for (size_t offset = 0; offset + width_ <= expected_.after.size(); offset += width_)
      if (const StringRef value = at(expected_.after, offset);
          value != at(expected_.before, offset) && std::isfinite(real_of(value)))
        magnitudes.push_back(std::abs(real_of(value)));
    if (magnitudes.empty()) return 0;
    const auto middle = magnitudes.begin() + (magnitudes.size() - 1) / 2;
    std::nth_element(magnitudes.begin(), middle, magnitudes.end());
    return *middle;
  }

  // Each run has its memory somewhere else.
  bool are_addresses(size_t offset) const {
    const auto is_address = [&](StringRef bytes) {
      const auto value = value_of<uint64_t>(pair_at(bytes, offset));
      return value >> 47 == 0 && value >> 46 == 1;
    };
    return is_address(expected_.after) && is_address(found_.after);
  }

  bool is_close(size_t offset) const {
    const StringRef wanted = at(expected_.after, offset), got = at(found_.after, offset);
    if (is_real_)
      return are_close(real_of(wanted), real_of(got),
                       width_ == 8 ? tolerance_.of_double : tolerance_.of_float, scale_);
    if (expected_.element_bytes != 0) return false;
    // The type is not known. A small integer is no likely part of a float or a double.
    const auto is_small = [](StringRef word) {
      return std::abs(int64_t{value_of<int>(word)}) < 1 << 24;
    };
    if (is_small(wanted) && is_small(got)) return false;
    return look_close(wanted, got, tolerance_.of_float) ||
           look_close(pair_at(expected_.after, offset), pair_at(found_.after, offset),
                      tolerance_.of_double);
  }

  static bool look_close(StringRef wanted, StringRef got, double tolerance) {
    const double magnitude = std::abs(real_of(wanted));
    return magnitude > 1e-30 && magnitude < 1e30 &&
           are_close(real_of(wanted), real_of(got), tolerance);
  }

  std::string shown(StringRef bytes) const {
    if (is_real_ && width_ == 4) return fmt::format("{}", value_of<float>(bytes));
    if (is_real_) return fmt::format("{}", value_of<double>(bytes));
    if (expected_.element_bytes == 0) return fmt::format("{:#010x}", value_of<uint32_t>(bytes));
    return width_ == 4 ? std::to_string(value_of<int32_t>(bytes))
                       : std::to_string(value_of<int64_t>(bytes));
  }

  const ChangedBuffer& expected_;
  ChangedBuffer& found_;
  Tolerance tolerance_;
  size_t width_;
  bool is_real_;
  double scale_ = 0;
};

// Takes a number from the front. A fraction may be off by one in its last printed digit.
struct PrintedNumber {
  explicit PrintedNumber(StringRef& text) {
    const std::string digits = text.take_front(400).str();
    char* end = nullptr;
    value = std::strtod(digits.c_str(), &end);
    const StringRef spelled = text.take_front(end - digits.c_str());
    text = text.drop_front(spelled.size());
    const size_t exponent_start = spelled.find_insensitive('e');
    if (!spelled.contains('.') && exponent_start == StringRef::npos) return;
    int exponent = 0;
    spelled.substr(exponent_start).substr(1).ltrim('+').getAsInteger(10, exponent);
    const size_t decimals = spelled.take_front(exponent_start).split('.').second.size();
    last_digit = std::pow(10.0, exponent - static_cast<int>(decimals));
  }

  double value, last_digit = 0;
};

bool read_alike(StringRef one, StringRef other, double tolerance) {
  const auto starts_number = [](StringRef text) {
    text.consume_front("-");
    return !text.empty() && llvm::isDigit(text[0]);
  };
  while (!one.empty() && !other.empty()) {
    if (starts_number(one) && starts_number(other)) {
      const PrintedNumber first(one), second(other);
      const double digit = std::max(first.last_digit, second.last_digit);
      if (!are_close(first.value, second.value, digit == 0 ? 0 : tolerance) &&
          std::abs(first.value - second.value) > 1.5 * digit)
        return false;
    } else if (!other.consume_front(one.take_front())) {
      return false;
    } else {
      one = one.drop_front();
    }
  }
  return one == other;
}

}  // namespace

std::optional<BufferDifference> compare_buffers(const ChangedBuffer& expected, ChangedBuffer& found,
                                                Tolerance tolerance) {
  if (expected.after == found.after) return std::nullopt;
  if (expected.after.size() != found.after.size())
    return BufferDifference{0, 1, fmt::format("{} bytes long", expected.after.size()),
                            fmt::format("{} bytes long", found.after.size())};
  return Comparer(expected, found, tolerance).compare();
}

std::optional<LineDifference> compare_output(StringRef expected, StringRef repeated,
                                             StringRef found, Tolerance tolerance) {
  const auto wanted = split_lines(expected), again = split_lines(repeated),
             got = split_lines(found);
  for (size_t index = 0; index < std::max(wanted.size(), got.size()); ++index) {
    const auto line = [&](const auto& lines) { return index < lines.size() ? lines[index] : ""; };
    if (line(wanted) == line(again) && !read_alike(line(wanted), line(got), tolerance.of_float))
      return LineDifference{index + 1, line(wanted).rtrim().str(), line(got).rtrim().str()};
  }
  return std::nullopt;
}

}  // namespace kernport
