#include "rules/rule_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <nlohmann/json.hpp>

#include "rules/pattern.h"
#include "rules/text.h"

namespace kernport {
namespace {

using Json = nlohmann::ordered_json;

constexpr int highest_priority = 100;

class RuleReader {
 public:
  RuleReader(const fs::path& path, const std::string& bytes, bool is_users, const RuleSet& known)
      : path_(path),
        bytes_(bytes),
        lines_(path, bytes, bytes),
        is_users_(is_users),
        known_(known) {}

  llvm::Expected<std::vector<Rule>> read() {
    Json root;
    try {
      root = Json::parse(bytes_, nullptr, true, true);
    } catch (const Json::parse_error& error) {
      fault_at(std::max<size_t>(error.byte, 1) - 1,
               "this is not JSON: " + llvm::StringRef(error.what()).split(": ").second.str());
      return fail(*fault_);
    }
    std::vector<Rule> rules;
    for (const Json& entry : list_of_rules(root)) {
      Rule rule = read_rule(entry);
      if (llvm::any_of(rules, [&](const Rule& other) { return other.id == rule.id; }))
        fault(rule.id, "the file already has a rule with this id");
      if (fault_) break;
      rules.push_back(std::move(rule));
    }
    if (fault_) return fail(*fault_);
    return rules;
  }

 private:
  void fault_at(size_t offset, const std::string& message) {
    if (!fault_)
      fault_ = error_at(offset, id_.empty() ? message : fmt::format("rule '{}': {}", id_, message));
  }

  Diagnostic error_at(size_t offset, const std::string& message) const {
    const auto place = static_cast<unsigned>(std::min(offset, bytes_.size()));
    return diagnose({&lines_, place, place}, Severity::error, "rules.invalid", message);
  }

  // Places the fault at the current rule's string `near`, `column` characters into it.
  void fault(const std::string& near, const std::string& message, size_t column = 0) {
    size_t offset = bytes_.find(Json(near).dump(), rule_start_);
    if (offset == std::string::npos)
      offset = rule_start_;
    else if (column > 0)
      offset += Json(near.substr(0, column - 1))
                    .dump(-1, ' ', false, Json::error_handler_t::replace)
                    .size() -
                1;
    fault_at(offset, message);
  }

  Json list_of_rules(Json root) {
    if (root.is_array()) return root;
    if (!root.is_object()) fault_at(0, "a rule file holds an object with a list of \"rules\"");
    if (fault_) return Json::array();
    if (root.value("version", Json(rule_format_version)) != rule_format_version)
      fault("version", fmt::format("this kernport reads version {} of the rule format, not {}",
                                   rule_format_version, root["version"].dump()));
    root.erase("version");
    root.erase("$schema");
    if (root.contains("matchers")) read_matchers(root["matchers"]);
    root.erase("matchers");
    if (!root.contains("rules")) return Json::array({root});
    for (const auto& [key, value] : root.items())
      if (key != "rules" || !value.is_array())
        fault(key, key == "rules" ? "\"rules\" must be a list" : "unknown field \"" + key + '"');
    return fault_ ? Json::array() : root["rules"];
  }

  // A list of strings stands for its lines.
  std::string text(const std::string& key, const Json& value) {
    return value.is_string() ? value.get<std::string>() : llvm::join(strings(key, value), "\n");
  }

  std::vector<std::string> strings(const std::string& key, const Json& value) {
    if (value.is_array() && llvm::all_of(value, [](const Json& item) { return item.is_string(); }))
      return value;
    fault(key, '"' + key + "\" must be text or a list of strings");
    return {};
  }

  std::map<std::string, std::string> table(const std::string& key, const Json& value) {
    std::map<std::string, std::string> entries;
    if (!value.is_object()) fault(key, '"' + key + "\" must be an object");
    if (fault_) return entries;
    for (const auto& [name, entry] : value.items()) entries[name] = text(name, entry);
    return entries;
  }

  void read_edit(const Json& value, Rule& rule) {
    static const std::map<std::string, EditRule::Action> actions = {
        {"replace", EditRule::Action::replace},
        {"insert_before", EditRule::Action::insert_before},
        {"insert_after", EditRule::Action::insert_after},
        {"remove", EditRule::Action::remove},
        {"initialise", EditRule::Action::initialise}};
    auto fields = table("edits", value);
    const auto with = fields.extract("with");
    const auto action = fields.size() == 1 ? actions.find(fields.begin()->first) : actions.end();
    if (action == actions.end() || with.empty() != (action->second >= EditRule::Action::remove))
      return fault("edits",
                   "an edit is {\"remove\": SELECTOR}, {\"initialise\": NODE}, or \"replace\", "
                   "\"insert_before\" or "
                   "\"insert_after\" with a \"with\"");
    rule.match.edits.push_back({action->second, fields.begin()->second, with ? with.mapped() : ""});
  }

  void read_diagnostic(const Json& value, Rule& rule) {
    auto fields = table("diagnostic", value);
    for (const Severity severity : {Severity::note, Severity::warning, Severity::error})
      if (fields["severity"] == to_string(severity)) rule.match.severity = severity;
    rule.match.message = fields["message"];
    if (!rule.match.severity || rule.match.message.empty() || fields.size() != 2)
      fault("diagnostic",
            "a diagnostic has a \"message\" and a \"severity\": note, warning or error");
  }

  // Each may use those before it.
  void read_matchers(const Json& value) {
    if (!value.is_object()) return fault("matchers", "\"matchers\" must be an object");
    for (const auto& [name, matcher] : value.items())
      matchers_[name] = with_matchers(text(name, matcher));
  }

  std::string with_matchers(std::string matcher) const {
    for (const auto& [name, text] : matchers_)
      matcher = llvm::join(llvm::split(matcher, "${" + name + '}'), text);
    return matcher;
  }

  void read_move(const Json& value, Rule& rule) {
    if (!value.is_object() || !value.contains("from") || !value.contains("to") ||
        value.value("if", Json("wrapped")) != "wrapped" ||
        value.size() != (value.contains("if") ? 3 : 2) || value["to"].empty())
      return fault("move", "a move has \"from\" and \"to\", and may have \"if\": \"wrapped\"");
    const Json& to = value["to"];
    const MoveRule& move = rule.files.moves.emplace_back(
        MoveRule{text("from", value["from"]),
                 strings("to", to.is_string() ? Json::array({to}) : to), value.contains("if")});
    if (std::string error; !llvm::Regex(move.from).isValid(error))
      fault(move.from, "bad regular expression: " + error);
  }

  void read_text_step(const Json& value, Rule& rule) {
    auto fields = table("adapt", value);
    const TextStep step{fields["in"], fields["from"], fields["to"]};
    if (step.in.empty() || step.from.empty() || value.size() != 3 || fields.size() != 3)
      return fault("adapt", "a step of \"adapt\" has \"in\", \"from\" and \"to\"");
    for (const std::string& pattern : {step.in, step.from})
      if (std::string error; !llvm::Regex(pattern).isValid(error))
        fault(pattern, "bad regular expression: " + error);
    rule.files.steps.push_back(step);
  }

  void read_wrap(const Json& value, Rule& rule) {
    Wrapping& wrap = rule.wrap.emplace();
    for (const auto& [key, entry] : value.items()) {
      if (key == "namespace")
        wrap.name = text(key, entry);
      else if (key == "nested")
        wrap.nested_name = text(key, entry);
      else if (key == "words")
        wrap.words = strings(key, entry);
      else if (key == "host_words")
        wrap.host_words = table(key, entry);
      else if (key == "macros")
        wrap.macros = table(key, entry);
      else
        fault(key, "unknown field \"" + key + '"');
    }
    if (wrap.name.empty() || wrap.words.empty() ||
        llvm::any_of(wrap.words, [](llvm::StringRef word) { return word.rtrim('*').empty(); }))
      fault("wrap", "\"wrap\" needs a \"namespace\" and its \"words\"");
    if (wrap.nested_name.empty()) wrap.nested_name = wrap.name;
  }

  void read_provided(const Json& value, Rule& rule) {
    constexpr size_t most_alternatives = 256;
    rule.files.provided.clear();
    rule.files.provided_texts =
        std::make_shared<std::vector<std::string>>(strings("provided", value));
    for (const std::string& pattern : *rule.files.provided_texts) {
      auto glob = llvm::GlobPattern::create(pattern, most_alternatives);
      if (!glob) return fault(pattern, "bad glob: " + llvm::toString(glob.takeError()));
      rule.files.provided.push_back(std::move(*glob));
    }
  }

  void read_field(const std::string& key, const Json& value, Rule& rule) {
    NameTable& names = rule.table;
    const std::map<std::string, std::string*> texts = {
        {"id", &rule.id},
        {"doc", &rule.doc},
        {"match", &rule.match.matcher},
        {"first_argument", &names.first_argument},
        {"first_template_argument", &names.first_template_argument}};
    const std::map<std::string, std::vector<std::string>*> lists = {
        {"keep", &names.kept},
        {"unsupported", &names.unsupported},
        {"unsupported_headers", &names.unsupported_headers},
        {"reserved", &names.reserved},
        {"where", &rule.match.where},
        {"includes", &rule.includes}};
    const std::map<std::string, std::map<std::string, std::string>*> tables = {
        {"rename", &names.renames},
        {"headers", &names.headers},
        {"mark", &rule.match.marks},
        {"templates", &rule.text.templates},
        {"backends", &rule.backends}};
    const std::map<std::string, bool*> switches = {{"everywhere", &names.everywhere},
                                                   {"only_cuda_names", &names.only_cuda_names},
                                                   {"cuda_only", &names.cuda_only},
                                                   {"optional", &rule.optional}};
    if (texts.contains(key)) {
      *texts.at(key) = text(key, value);
    } else if (lists.contains(key)) {
      *lists.at(key) = strings(key, value);
    } else if (tables.contains(key)) {
      *tables.at(key) = table(key, value);
    } else if (key == "names" && value.is_object()) {
      for (const auto& [name, spellings] : value.items()) {
        rule.text.names[name] = strings(name, spellings);
        if (rule.text.names[name].empty()) fault(name, "no spelling is given");
      }
    } else if (key == "only_in" && value == "device") {
      rule.table.only_in_device = true;
    } else if (switches.contains(key) && value.is_boolean()) {
      *switches.at(key) = value;
    } else if (key == "edits" && value.is_array()) {
      for (const Json& edit : value) read_edit(edit, rule);
    } else if (key == "move" && value.is_array()) {
      for (const Json& move : value) read_move(move, rule);
    } else if (key == "adapt" && value.is_array()) {
      for (const Json& step : value) read_text_step(step, rule);
    } else if (key == "wrap" && value.is_object()) {
      read_wrap(value, rule);
    } else if (key == "provided") {
      read_provided(value, rule);
    } else if (key == "priority" && value.is_number_unsigned() && value <= highest_priority) {
      rule.match.priority = value;
    } else if (key == "diagnostic") {
      read_diagnostic(value, rule);
    } else if (key == "example") {
      auto example = table(key, value);
      rule.example_before = example["before"];
      rule.example_after = example["after"];
      if (rule.example_before.empty() || example.size() != 2)
        fault(key, "an example has a \"before\" and may have an \"after\"");
    } else {
      fault(key, "the field \"" + key + "\" is unknown, or its value is of the wrong kind");
    }
  }

  void check_holes(const std::string& text, llvm::function_ref<bool(const std::string&)> is_bound) {
    auto holes = holes_of(text);
    if (!holes) return fault(text, llvm::toString(holes.takeError()));
    for (const std::string& hole : *holes)
      if (is_users_ && !known_.is_our_name(hole) && !is_bound(hole))
        fault(text, "nothing is bound to ${" + hole + "}", text.find("${" + hole) + 1);
  }

  void check(Rule& rule) {
    for (const auto& [name, replacement] : rule.table.renames)
      check_holes(replacement, [](const std::string&) { return false; });
    for (const std::string& include : rule.includes)
      if (include.size() < 3 || include.find('\n') != std::string::npos ||
          !(include.starts_with('<') ? include.ends_with('>')
                                     : include.starts_with('"') && include.ends_with('"')))
        fault(include, "an include is written as <name> or \"name\"");
    const Rule* replaced = known_.find(rule.id);
    for (const auto& [name, text] : rule.text.templates) {
      if (replaced ? !replaced->text.templates.contains(name) : is_users_)
        return fault(name, "no built-in rule of this id has such a template");
      check_holes(text, [&](const std::string& hole) {
        return replaced->text.templates.at(name).find("${" + hole + "}") != std::string::npos;
      });
    }
    if (rule.match.matcher.empty() !=
        (rule.match.edits.empty() && !rule.match.severity && rule.match.marks.empty()))
      return fault(rule.id, "\"match\" and either \"edits\" or \"diagnostic\" go together");
    if (rule.match.matcher.empty() || fault_) return;
    rule.match.matcher = with_matchers(rule.match.matcher);
    rule.match.pattern =
        compile_pattern(rule, [&](const std::string& near, const std::string& message,
                                  size_t column) { fault(near, message, column); });
    if (fault_) return;
    for (const EditRule& edit : rule.match.edits)
      check_holes(edit.with,
                  [&](const std::string& hole) { return binds(*rule.match.pattern, hole); });
  }

  Rule read_rule(const Json& entry) {
    Rule rule;
    rule.file = path_;
    rule.is_users = is_users_;
    id_.clear();
    if (!entry.is_object() || !entry.value("id", Json()).is_string()) {
      fault_at(bytes_.find('{', rule_start_ + 1) % (bytes_.size() + 1), "a rule needs an \"id\"");
      return rule;
    }
    id_ = entry["id"];
    if (const size_t start = bytes_.find(entry["id"].dump(), rule_start_);
        start != std::string::npos)
      rule_start_ = start;
    rule.place = error_at(rule_start_, "");
    for (const auto& [key, value] : entry.items()) read_field(key, value, rule);
    if (!fault_) check(rule);
    return rule;
  }

  const fs::path& path_;
  const std::string& bytes_;
  SourceFile lines_;
  bool is_users_;
  const RuleSet& known_;
  std::map<std::string, std::string> matchers_;
  std::string id_;
  size_t rule_start_ = 0;
  std::optional<Diagnostic> fault_;
};

}  // namespace

llvm::Expected<std::vector<Rule>> read_rule_file(const fs::path& path, bool is_users,
                                                 const RuleSet& known) {
  auto bytes = read_file(path);
  if (!bytes) return bytes.takeError();
  return RuleReader(real_path(path), *bytes, is_users, known).read();
}

}  // namespace kernport
