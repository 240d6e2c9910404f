#include "project/comma_list.h"

namespace kernport {

std::vector<std::string> split_list(llvm::StringRef list) {
  std::vector<std::string> items(1);
  bool quoted = false;
  for (size_t i = 0; i < list.size(); ++i) {
    quoted ^= list[i] == '"';
    if (list.substr(i).starts_with("\\,"))
      items.back() += list[++i];
    else if (list[i] == ',' && !quoted)
      items.emplace_back();
    else
      items.back() += list[i];
  }
  std::erase(items, "");
  return items;
}

}  // namespace kernport
