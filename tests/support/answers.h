#pragma once

#include <string>
#include <utility>

#include "base/text.h"
#include "catalog/answer.h"

namespace facetry {

inline constexpr const char* kKarts = "Toys//Karts";
inline const Reply kYes;
inline const Reply kNo{Reply::Verdict::no};
inline const Reply kSkip{Reply::Verdict::skip};

inline Question question_of(const std::string& type, const std::string& value,
                            QuestionKind kind = QuestionKind::value, const std::string& category = kKarts) {
  return {question_id(kind, category, kind == QuestionKind::member ? "" : type, comparable(value)), kind,
          category, type, value};
}

inline Answer answer_to(Question question, Reply reply, std::string by = "first") {
  return {std::move(question), std::move(reply), std::move(by), "sheet.csv"};
}

}  // namespace facetry
