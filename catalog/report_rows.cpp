#include "catalog/report_rows.h"

#include <fmt/format.h>

#include "catalog/category_path.h"
#include "catalog/contact_details.h"
#include "catalog/csv.h"
#include "catalog/digest.h"
#include "catalog/text.h"

namespace facetry {
namespace {

enum class RowKind : char { value = 'v', new_type_member = 't', synonym = 's' };

// The underscore keeps a spreadsheet from reading the id as a number or a cell reference.
std::string id_cell(RowKind kind, std::string_view category, std::string_view type, const Phrase& phrase) {
  const auto letter = static_cast<char>(kind);
  const std::string question =
      fmt::format("{}\n{}\n{}\n{}", letter, CategoryPath(category).key(), comparable(type), phrase.key);
  return fmt::format("{}_{:.16}", letter, sha256(question));
}

std::string text_cell(std::string_view text) { return defuse_formula(trim(text)); }

std::string list_cell(const std::vector<std::string>& texts) {
  return text_cell(fmt::to_string(fmt::join(texts, "|")));
}

std::string score_cell(float score) { return fmt::format("{:.4f}", score); }

std::string status_cell(Status status) { return status == Status::confident ? "confident" : "review"; }

std::string example_cell(const Phrase& phrase) {
  return text_cell(mask_contact_details(one_line(phrase.example)));
}

std::vector<ReportRow> value_rows(const CategoryResult& result) {
  std::vector<ReportRow> rows;
  for (const ProposedValue& value : result.findings.values) {
    const Phrase& phrase = value.phrase;
    rows.push_back({id_cell(RowKind::value, result.category, value.attribute_type, phrase),
                    text_cell(result.category), text_cell(value.attribute_type), text_cell(phrase.text),
                    list_cell(phrase.variants), score_cell(value.score), status_cell(value.status),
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
      rows.push_back({id_cell(RowKind::new_type_member, result.category, "", phrase),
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
    rows.push_back({id_cell(RowKind::synonym, result.category, proposal.attribute_type, phrase),
                    text_cell(result.category), text_cell(proposal.attribute_type), text_cell(proposal.value),
                    text_cell(phrase.text), score_cell(proposal.score), status_cell(proposal.status),
                    std::to_string(phrase.listings), example_cell(phrase)});
  }
  return rows;
}

}  // namespace

const std::array<ReportFormat, 3>& report_formats() {
  static const std::array<ReportFormat, 3> formats = {{
      {kValuesReport,
       {"id", "category", "attribute_type", "value", "variants", "score", "status", "listings",
        "coverage_gain", "similar_to", "example"},
       value_rows},
      {kNewTypesReport,
       {"id", "category", "cluster", "suggested_name", "cluster_score", "value", "variants", "score",
        "listings", "example"},
       new_type_rows},
      {kSynonymsReport,
       {"id", "category", "attribute_type", "value", "synonym", "score", "status", "listings", "example"},
       synonym_rows},
  }};
  return formats;
}

}  // namespace facetry
