# The rule reference is made by the build, so that it cannot fall behind the rules.
file(GLOB rule_files ${PROJECT_SOURCE_DIR}/rules/kp/*.json)
add_custom_command(OUTPUT rules.md
  COMMAND kernport rules reference > rules.md
  DEPENDS kernport ${rule_files})
add_custom_target(rule-reference ALL DEPENDS rules.md)
