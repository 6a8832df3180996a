#pragma once

#include <nlohmann/json.hpp>

#include "catalog/report_rows.h"
#include "labelling/questions.h"

namespace facetry {

NLOHMANN_JSON_SERIALIZE_ENUM(QuestionKind, {{QuestionKind::value, "value"},
                                            {QuestionKind::member, "member"},
                                            {QuestionKind::synonym, "synonym"},
                                            {QuestionKind::pattern, "pattern"}})

// A page sends the question back with its answer, so that what is stored is what the person saw.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Question, id, kind, category, attribute_type, value, variants, known_value,
                                   listings, example)

/// A question with the reasons for it.
inline nlohmann::json card_of(const Prospect& prospect) {
  return {{"question", prospect.question},     {"chance", prospect.chance},
          {"type_score", prospect.type_score}, {"status", status_name(prospect.status)},
          {"similar_to", prospect.similar_to}, {"coverage_gain", prospect.coverage_gain}};
}

}  // namespace facetry
