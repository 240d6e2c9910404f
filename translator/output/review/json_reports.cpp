// The report for programs: our own JSON, and SARIF 2.1.0.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

#include <nlohmann/json.hpp>

#include "output/review/assessment.h"

namespace kernport {
namespace {

using Json = nlohmann::ordered_json;

void print(const Json& document, llvm::raw_ostream& out) {
  out << document.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

Json with_tally(Json object, const Tally& tally) {
  object["found"] = tally.found();
  object["translated"] = tally.translated;
  object["left"] = tally.left;
  return object;
}

Json summary_of(const Assessment& report) {
  return {{"parsed", report.translation.parsed},
          {"files",
           {{"read", report.translation.tree.files.size()}, {"changed", report.changed_files}}},
          {"uses", with_tally({}, report.uses)},
          {"kernels",
           {{"block", report.block_kernels},
            {"thread", report.translation.kernels.size() - report.block_kernels},
            {"left", report.left_kernels}}},
          {"allocations",
           {{"buffer", report.count_allocations("buffer")},
            {"explicit", report.count_allocations("explicit")},
            {"left", report.count_allocations("left")}}}};
}

Json describe(const Assessment& report, const CudaUse& use) {
  return {{"api", use.api},
          {"file", report.path(use.file)},
          {"line", use.line},
          {"column", use.column}};
}

std::string as_uri(llvm::StringRef path) {
  std::string uri;
  for (const unsigned char c : path)
    if (llvm::isAlnum(static_cast<char>(c)) ||
        llvm::StringRef("/-._~").contains(static_cast<char>(c)))
      uri += static_cast<char>(c);
    else
      uri += fmt::format("%{:02X}", c);
  return path.starts_with("/") ? "file://" + uri : uri;
}

// SARIF counts characters. In a line that is not UTF-8, each byte is taken for one.
size_t character_column(const Diagnostic& diagnostic) {
  llvm::StringRef before =
      llvm::StringRef(diagnostic.source_line).take_front(diagnostic.column - 1);
  if (!llvm::json::isUTF8(before)) return diagnostic.column;
  const size_t mark = diagnostic.line == 1 && before.starts_with("\xEF\xBB\xBF");
  return diagnostic.column - mark -
         llvm::count_if(before, [](char c) { return (c & 0xC0) == 0x80; });
}

// SARIF gives braces in a message to its placeholders, and square brackets to links.
Json sarif_text(llvm::StringRef text) {
  std::string escaped;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '{' || text[i] == '}') escaped += text[i];
    if (text[i] == ']' && text.substr(i + 1).starts_with("(")) escaped += '\\';
    escaped += text[i];
  }
  return {{"text", escaped}};
}

Json sarif_result(const Assessment& report, const Diagnostic& diagnostic, size_t rule_index) {
  Json result = {{"ruleId", diagnostic.id},
                 {"ruleIndex", rule_index},
                 {"level", to_string(diagnostic.severity).str()},
                 {"message", sarif_text(diagnostic.message)}};
  if (diagnostic.file.empty()) return result;
  const std::string path = report.path(diagnostic.file);
  Json place = {{"artifactLocation", {{"uri", as_uri(path)}}}};
  if (!path.starts_with('/')) place["artifactLocation"]["uriBaseId"] = "SRCROOT";
  if (diagnostic.line > 0 && diagnostic.column > 0)
    place["region"] = {{"startLine", diagnostic.line},
                       {"startColumn", character_column(diagnostic)}};
  result["locations"].push_back({{"physicalLocation", place}});
  return result;
}

Json sarif_rule(const Assessment& report, const std::string& id) {
  Json descriptor = {{"id", id}};
  if (const Rule* rule = report.rules.find(id); rule && !rule->doc.empty()) {
    descriptor["shortDescription"] = sarif_text(rule->summary().str() + '.');
    descriptor["fullDescription"] = descriptor["help"] = sarif_text(rule->doc);
  }
  return descriptor;
}

}  // namespace

void print_json_report(const Translation& translation, const RuleSet& rules,
                       llvm::raw_ostream& out) {
  const Assessment report(translation, rules);
  Json json = {{"schema", report_schema}, {"summary", summary_of(report)}};
  for (const char* list : {"files", "apis", "kernels", "allocations", "left", "diagnostics"})
    json[list] = Json::array();
  for (const auto& [file, tally] : report.by_file)
    json["files"].push_back(with_tally({{"file", file}}, tally));
  for (const auto& [api, tally] : report.by_api)
    json["apis"].push_back(with_tally({{"api", api}}, tally));
  for (const KernelReport& kernel : translation.kernels)
    json["kernels"].push_back(
        {{"name", kernel.name},
         {"form", kernel.form()},
         {"reason", kernel.reason},
         {"lanes", kernel.lanes},
         {"why_no_lanes", kernel.why_no_lanes.empty() ? Json() : Json(kernel.why_no_lanes)},
         {"file", report.path(kernel.file)},
         {"line", kernel.line},
         {"derived", kernel.derived.empty() ? Json() : Json(kernel.derived.native())}});
  for (const auto& [use, outcome, reason] : report.allocations) {
    Json& entry = json["allocations"].emplace_back(describe(report, *use));
    entry["outcome"] = outcome.str();
    entry["reason"] = reason;
  }
  for (const CudaUse& use : translation.uses) {
    if (use.is_translated) continue;
    Json& entry = json["left"].emplace_back(describe(report, use));
    entry["cause"] = use.rule;
    entry["remedy"] = report.remedy(use.rule).str();
  }
  for (const Diagnostic& diagnostic : translation.diagnostics)
    json["diagnostics"].push_back({{"id", diagnostic.id},
                                   {"severity", to_string(diagnostic.severity).str()},
                                   {"file", report.path(diagnostic.file)},
                                   {"line", diagnostic.line},
                                   {"column", diagnostic.column},
                                   {"message", diagnostic.message},
                                   {"remedy", report.remedy(diagnostic.id).str()}});
  print(json, out);
}

void print_sarif_report(const Translation& translation, const RuleSet& rules,
                        llvm::raw_ostream& out) {
  const Assessment report(translation, rules);
  Json descriptors = Json::array(), results = Json::array();
  std::map<std::string, size_t> indices;
  for (const Diagnostic& diagnostic : translation.diagnostics) {
    const auto [entry, is_new] = indices.try_emplace(diagnostic.id, indices.size());
    if (is_new) descriptors.push_back(sarif_rule(report, diagnostic.id));
    results.push_back(sarif_result(report, diagnostic, entry->second));
  }
  Json run, log;
  run["tool"]["driver"] = {
      {"name", "kernport"}, {"version", KERNPORT_VERSION}, {"rules", descriptors}};
  run["invocations"][0]["executionSuccessful"] = translation.parsed;
  run["originalUriBaseIds"]["SRCROOT"]["uri"] = as_uri((translation.tree.root / "").native());
  run["columnKind"] = "unicodeCodePoints";
  run["results"] = std::move(results);
  run["properties"]["summary"] = summary_of(report);
  log["$schema"] =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  log["version"] = "2.1.0";
  log["runs"].push_back(std::move(run));
  print(log, out);
}

}  // namespace kernport
