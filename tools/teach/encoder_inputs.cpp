#include "tools/teach/encoder_inputs.h"

#include <nlohmann/json.hpp>
#include <numeric>

#include "base/file.h"
#include "encoder/span_encoder.h"

namespace facetry {

void write_encoder_inputs(const std::filesystem::path& folder) {
  const std::optional<EncoderTables> tables = fetched_encoder_tables();
  if (!tables) throw std::runtime_error("The pretrained models are missing. Run tools/fetch-model.");
  std::vector<Listing> listings;
  for (const nlohmann::json& text : nlohmann::json::parse(read_file(folder / "texts.json")))
    listings.push_back({"", text, ""});
  const WordNet wordnet;
  const Corpus corpus = build_corpus(listings, wordnet);
  std::vector<int> passages(corpus.passages.size());
  std::iota(passages.begin(), passages.end(), 0);
  const EncoderInputs inputs = encoder_inputs(corpus, passages, *tables, wordnet);

  std::map<std::string, std::vector<std::vector<std::int64_t>>> tokens;
  for (const int passage : passages) {
    auto& rows = tokens[std::string(corpus.passages[passage].field)];
    for (int token = corpus.passages[passage].start; const TokenInput& input : inputs.passages[passage]) {
      rows.push_back({corpus.tokens[token].begin, corpus.tokens[token].end, input.spelling});
      rows.back().insert(rows.back().end(), input.features.begin(), input.features.end());
      ++token;
    }
  }
  const nlohmann::json json{{"word_rows", kWordFeatureRows},
                            {"token_rows", kTokenFeatureRows},
                            {"word_features", inputs.word_features},
                            {"tokens", tokens}};
  replace_file(folder / "inputs.json", json.dump());
  replace_file(folder / "vectors.f32",
               {reinterpret_cast<const char*>(inputs.vectors.data()), sizeof(float) * inputs.vectors.size()});
}

}  // namespace facetry
