#include "io/export/report_rows.h"

#include <fmt/format.h>

#include "base/text.h"
#include "catalog/answer.h"
#include "io/table/csv.h"

namespace facetry {
namespace {

std::string text_cell(std::string_view text) { return defuse_formula(trim(text)); }

std::string list_cell(const std::vector<std::string>& texts) { return text_cell(join_list(texts)); }

std::string score_cell(float score) { return fmt::format("{:.4f}", score); }

std::string example_cell(const Phrase& phrase) { return text_cell(one_line(phrase.example)); }

std::vector<ReportRow> value_rows(const CategoryResult& result) {
  std::vector<ReportRow> rows;
  for (const ProposedValue& value : result.findings.values) {
    const Phrase& phrase = value.phrase;
    rows.push_back({question_id(QuestionKind::value, result.category, value.attribute_type, phrase.key),
                    text_cell(result.category), text_cell(value.attribute_type), text_cell(phrase.text),
                    list_cell(phrase.variants), score_cell(value.score), status_name(value.status),
                    std::to_string(phrase.listings), std::to_string(value.coverage_gain),
                    list_cell(value.similar_to), example_cell(phrase)});
  }
  return rows;
}

std::vector<ReportRow> new_type_rows(const CategoryResult& result) {
  std::vector<ReportRow> rows;
  int cluster = 0;
  for (const NewType& type : result.findings.new_types) {
    ++cluster;
    for (const auto& [phrase, score] : type.members) {
      rows.push_back({question_id(QuestionKind::member, result.category, "", phrase.key),
                      text_cell(result.category), std::to_string(cluster), text_cell(type.suggested_name),
                      score_cell(type.score), text_cell(phrase.text), list_cell(phrase.variants),
                      score_cell(score), std::to_string(phrase.listings), example_cell(phrase)});
    }
  }
  return rows;
}

std::vector<ReportRow> synonym_rows(const CategoryResult& result) {
  std::vector<ReportRow> rows;
  for (const ProposedSynonym& proposal : result.findings.synonyms) {
    const Phrase& phrase = proposal.synonym;
    rows.push_back({question_id(QuestionKind::synonym, result.category, proposal.attribute_type, phrase.key),
                    text_cell(result.category), text_cell(proposal.attribute_type), text_cell(proposal.value),
                    text_cell(phrase.text), score_cell(proposal.score), status_name(proposal.status),
                    std::to_string(phrase.listings), example_cell(phrase)});
  }
  return rows;
}

}  // namespace

std::string status_name(Status status) {
  constexpr std::array kNames{"review", "confident", "accepted", "conflict"};
  return kNames.at(static_cast<std::size_t>(status));
}

const std::array<ReportFormat, 3>& report_formats() {
  static const std::array<ReportFormat, 3> formats = {{
      {kValuesReport,
       {"id", "category", "attribute_type", "value", "variants", "score", "status", "listings",
        "coverage_gain", "similar_to", "example", "new"},
       value_rows},
      {kNewTypesReport,
       {"id", "category", "cluster", "suggested_name", "cluster_score", "value", "variants", "score",
        "listings", "example", "new"},
       new_type_rows},
      {kSynonymsReport,
       {"id", "category", "attribute_type", "value", "synonym", "score", "status", "listings", "example",
        "new"},
       synonym_rows},
  }};
  return formats;
}

}  // namespace facetry
