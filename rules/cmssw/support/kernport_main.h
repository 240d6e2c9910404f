// Lets the CUDA framework's main program run the modules of one of alpaka's back ends.
#pragma once

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "AlpakaCore/initialise.h"

#if __has_include("AlpakaCore/config.h")
#define KPA_DETAIL_INITIALISE(space) space::initialise()
#else
#define KPA_DETAIL_INITIALISE(space) cms::alpakatools::initialise<space::Platform>()
#endif
#define KPA_DETAIL_CHOICE(option, space) \
  {option, #space "::", [] { KPA_DETAIL_INITIALISE(space); }},
#define KPA_DETAIL_QUOTED(text) #text
#define KPA_DETAIL_QUOTED_VALUE(macro) KPA_DETAIL_QUOTED(macro)

namespace cms::alpakatools {

class ChosenBackend {
 public:
  // Takes --serial, --tbb, --cuda or --hip out of the arguments. The default is the first of those
  // that is built.
  ChosenBackend(int& argc, char** argv) {
    char** const end = std::remove_if(argv + 1, argv + argc, [&](const char* argument) {
      const auto* found = std::find_if(std::begin(choices), std::end(choices),
                                       [&](const Choice& one) { return one.option == argument; });
      if (found != std::end(choices)) chosen_ = found;
      return found != std::end(choices);
    });
    argc = static_cast<int>(end - argv);
    *end = nullptr;
  }

  void initialise() const { chosen_->initialise(); }

  // A module that is built for each back end is registered with that one's namespace.
  std::vector<std::string> modules(std::vector<std::string> names) const {
    std::ifstream list(KPA_DETAIL_QUOTED_VALUE(LIB_DIR) "/plugins.txt");
    const std::set<std::string> known(std::istream_iterator<std::string>(list), {});
    for (std::string& name : names)
      if (known.count(chosen_->prefix + name) != 0) name.insert(0, chosen_->prefix);
    return names;
  }

 private:
  struct Choice {
    std::string_view option;
    const char* prefix;
    void (*initialise)();
  };

  // clang-format off
  static inline const Choice choices[] = {
#ifdef ALPAKA_ACC_CPU_B_SEQ_T_SEQ_PRESENT
      KPA_DETAIL_CHOICE("--serial", alpaka_serial_sync)
#endif
#ifdef ALPAKA_ACC_CPU_B_TBB_T_SEQ_PRESENT
      KPA_DETAIL_CHOICE("--tbb", alpaka_tbb_async)
#endif
#ifdef ALPAKA_ACC_GPU_CUDA_PRESENT
      KPA_DETAIL_CHOICE("--cuda", alpaka_cuda_async)
#endif
#ifdef ALPAKA_ACC_GPU_HIP_PRESENT
      KPA_DETAIL_CHOICE("--hip", alpaka_rocm_async)
#endif
  };
  // clang-format on

  const Choice* chosen_ = choices;
};

}  // namespace cms::alpakatools
