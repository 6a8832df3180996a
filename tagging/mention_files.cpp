#include "tagging/mention_files.h"

#include <fmt/compile.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "io/table/csv.h"

namespace facetry {
namespace {

/// Turns byte offsets into code point offsets. It counts from the previous offset, so that a field with many
/// mentions is not read again for each.
class PointCounter {
 public:
  std::pair<std::ptrdiff_t, std::ptrdiff_t> offsets_of(std::string_view text, std::string_view field) {
    if (field.data() != field_) {
      field_ = byte_ = field.data();
      points_ = 0;
    }
    points_ += text.data() < byte_ ? -count({text.begin(), byte_}) : count({byte_, text.begin()});
    byte_ = text.data();
    return {points_, points_ + count(text)};
  }

 private:
  static std::ptrdiff_t count(std::string_view bytes) {
    return std::ranges::count_if(bytes, [](unsigned char c) { return (c & 0xC0) != 0x80; });
  }

  const char* field_ = nullptr;
  const char* byte_ = nullptr;
  std::ptrdiff_t points_ = 0;
};

std::string_view field_name(const Line& line) { return line.is_title ? "title" : "description"; }

int thousandths(const Mention& mention) {
  return static_cast<int>(std::lround(1000 * mention.segment.probability));
}

std::string start_of_row(const Listing& listing, std::string_view category) {
  std::string start;
  append_safe_cell(start, listing.id);
  append_safe_cell(start += ',', category);
  return start;
}

std::string iob_tag(const Tagged& tagged, int line, int token, bool is_built_in) {
  const auto mention = std::ranges::find_if(tagged.mentions, [&](const Mention& one) {
    return one.is_built_in == is_built_in && one.line == line && one.segment.overlaps({token, token + 1}) &&
           !one.is(TitleType::central_phrase);
  });
  if (mention == tagged.mentions.end()) return "O";
  std::string tag = fmt::format("{}-{}", mention->segment.start == token ? 'B' : 'I', mention->type);
  std::ranges::replace_if(
      tag, [](unsigned char c) { return c <= ' '; }, '_');
  return tag;
}

}  // namespace

MentionFile mentions_csv() {
  return {
      "mentions.csv",
      csv_header(
          {"id", "category", "attribute_type", "value", "text", "field", "start", "end", "confidence"}),
      [](std::string& text, std::string_view category, const Listing& listing, const Tagged& tagged) {
        const std::string start = start_of_row(listing, category);
        PointCounter points;
        for (const Mention& mention : tagged.mentions) {
          text += start;
          for (const std::string_view cell : {mention.type, std::string_view(mention.value), mention.text})
            append_safe_cell(text += ',', cell);
          const Line& line = tagged.lines[mention.line];
          const auto [first, last] = points.offsets_of(mention.text, line.field);
          std::array<char, 80> rest{};
          text.append(rest.data(),
                      fmt::format_to(rest.data(), FMT_COMPILE(",{},{},{},{}.{:03}\r\n"), field_name(line),
                                     first, last, thousandths(mention) / 1000, thousandths(mention) % 1000));
        }
      }};
}

MentionFile mentions_jsonl() {
  return {"mentions.jsonl", "",
          [](std::string& text, std::string_view category, const Listing& listing, const Tagged& tagged) {
            using Json = nlohmann::ordered_json;
            Json mentions = Json::array();
            PointCounter points;
            for (const Mention& mention : tagged.mentions) {
              const Line& line = tagged.lines[mention.line];
              const auto [start, end] = points.offsets_of(mention.text, line.field);
              mentions.push_back({{"attribute_type", mention.type},
                                  {"value", mention.value},
                                  {"text", mention.text},
                                  {"field", field_name(line)},
                                  {"start", start},
                                  {"end", end},
                                  {"confidence", thousandths(mention) / 1000.0}});
            }
            const Json row{{"id", listing.id},
                           {"category", category},
                           {"title", listing.title},
                           {"mentions", std::move(mentions)}};
            text += row.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
          }};
}

MentionFile attributes_csv(std::vector<std::string> types) {
  types.insert(types.end(), kTitleTypeNames.begin() + 1, kTitleTypeNames.end());
  std::vector<std::string> header{"id", "category", "title"};
  std::map<std::string, std::size_t, std::less<>> columns;
  for (const std::string& type : types) {
    if (columns.emplace(type, columns.size()).second)
      header.push_back(std::ranges::count(header, type) > 0 ? type + " (type)" : type);
  }
  return {
      "attributes.csv", csv_file(std::span(&header, 1)),
      [columns](std::string& text, std::string_view category, const Listing& listing, const Tagged& tagged) {
        std::vector<Mention> surest_first = tagged.mentions;
        std::ranges::stable_sort(surest_first, std::greater(), thousandths);
        std::vector<std::vector<std::string>> cells(columns.size());
        for (const Mention& mention : surest_first) {
          std::vector<std::string>& values = cells[columns.find(mention.type)->second];
          if (std::ranges::count(values, mention.value) == 0) values.push_back(mention.value);
        }
        append_safe_cell(text += start_of_row(listing, category) + ',', listing.title);
        for (const std::vector<std::string>& values : cells) append_safe_cell(text += ',', join_list(values));
        text += "\r\n";
      }};
}

MentionFile mentions_conll() {
  return {"mentions.conll", "",
          [](std::string& text, std::string_view /*category*/, const Listing& listing, const Tagged& tagged) {
            for (int line = 0; line < std::ssize(tagged.lines); ++line) {
              const Line& words = tagged.lines[line];
              text += fmt::format("# id = {}\n# field = {}\n", one_line(listing.id), field_name(words));
              for (int token = 0; token < words.size(); ++token) {
                text += fmt::format("{}\t{}\t{}\n", words.tokens[token].in(words.field),
                                    iob_tag(tagged, line, token, false), iob_tag(tagged, line, token, true));
              }
              text += '\n';
            }
          }};
}

}  // namespace facetry
