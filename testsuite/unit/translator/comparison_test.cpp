#include "verify/comparison.h"

#include <gtest/gtest.h>

#include <cmath>
#include <type_traits>

namespace kernport {
namespace {

template <class T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

template <class T>
ChangedBuffer written(const std::vector<T>& values, bool has_type = true) {
  return {.element_bytes = has_type ? sizeof(T) : 0,
          .is_floating = std::is_floating_point_v<T>,
          .before = bytes_of(std::vector<T>(values.size())),
          .after = bytes_of(values)};
}

template <class T>
bool agree(const std::vector<T>& one, const std::vector<T>& other, bool has_type = true) {
  ChangedBuffer found = written(other, has_type);
  return !compare_buffers(written(one, has_type), found, {});
}

TEST(ComparisonTest, OnlyFloatingPointHasATolerance) {
  EXPECT_TRUE(agree<float>({1, NAN}, {1.00001F, -NAN}));
  EXPECT_FALSE(agree<float>({1}, {1.001F}));
  EXPECT_FALSE(agree<float>({1}, {INFINITY}));
  EXPECT_FALSE(agree<double>({1}, {1.00001}));
  EXPECT_FALSE(agree<int>({1 << 30}, {(1 << 30) + 1}));
}

TEST(ComparisonTest, ASumThatCancelsIsHeldAgainstItsNeighbours) {
  EXPECT_TRUE(agree<float>({5, 7, 1e-6F}, {5, 7, -1e-6F}));
  EXPECT_FALSE(agree<float>({1, 1, 1e30F}, {1, 2, 1e30F}));
}

TEST(ComparisonTest, WordsOfNoKnownTypeAreTakenForWhatTheyLookLike) {
  EXPECT_TRUE(agree<float>({1, 2}, {1.00001F, 2}, false));
  EXPECT_TRUE(agree<double>({0.1}, {0.1 + 1e-15}, false));
  EXPECT_FALSE(agree<int>({100000, 0x3f800000}, {100001, 0x3f800000}, false));
}

TEST(ComparisonTest, ACloseValueIsCorrected) {
  ChangedBuffer found = written<float>({1.00001F});
  ASSERT_FALSE(compare_buffers(written<float>({1}), found, {}));
  EXPECT_TRUE(found.is_corrected);
  EXPECT_EQ(found.after, bytes_of<float>({1}));
}

TEST(ComparisonTest, WhatNoLaunchChangedIsNotCompared) {
  ChangedBuffer found = written<int>({1, 9});
  found.before = bytes_of<int>({0, 9});
  EXPECT_FALSE(compare_buffers(written<int>({1, 0}), found, {}));
}

TEST(ComparisonTest, ADifferenceHasItsPlaceAndValues) {
  ChangedBuffer found = written<int>({1, 3, 2});
  const BufferDifference difference = compare_buffers(written<int>({1, 2, 3}), found, {}).value();
  EXPECT_EQ(difference.offset, 4U);
  EXPECT_EQ(difference.count, 2U);
  EXPECT_EQ(difference.expected + difference.found, "23");
  EXPECT_TRUE(difference.is_permutation);
}

TEST(ComparisonTest, OutputIsComparedByItsNumbers) {
  const auto line_that_differs = [](const char* expected, const char* found) {
    const auto difference = compare_output(expected, expected, found, {});
    return difference ? difference->line : 0;
  };
  EXPECT_EQ(line_that_differs("sum=1000.01, 0.13 -0.00\n", "sum=1000.02, 0.12 0.00\n"), 0U);
  EXPECT_EQ(line_that_differs("a\n1.5e-3\n", "a\n1.8e-3\n"), 2U);
  EXPECT_EQ(line_that_differs("100000\n", "100001\n"), 1U);
  EXPECT_EQ(line_that_differs("PASS\n", "PASS\nmore\n"), 2U);
  EXPECT_FALSE(compare_output("3 ms\nok\n", "4 ms\nok\n", "1 ms\nok\n", {}));
}

}  // namespace
}  // namespace kernport
