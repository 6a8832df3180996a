#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "encoder/network.h"
#include "encoder/type_catalogue.h"

namespace facetry {

/// What the encoder makes of some runs of tokens, each in its own context. There is a row for each run.
struct SpanReadings {
  Vector whole;         ///< The probability that the run is a whole value.
  Vector score;         ///< The run's own logit, before it competes with the runs that overlap it.
  Vector opens;         ///< The probability that some value starts where the run does.
  Vector closes;        ///< The probability that some value ends where the run does.
  Vector inside;        ///< The least probability, among the run's tokens, of being part of a value.
  Matrix type_vectors;  ///< [runs, dimensions], of length 1. Values of one type lie close.
};

/// A small network, trained once for all categories and languages, that finds the attribute values in a text
/// and tells their types. It follows GLiNER (Zaratiana et al. 2024). Many threads may use it at once.
class SpanEncoder {
 public:
  SpanEncoder(EncoderNetwork network, EncoderTables tables)
      : network_(std::move(network)),
        tables_(std::move(tables)),
        types_(network_.type_names, tables_.multilingual) {}

  /// The most tokens that a value may have.
  [[nodiscard]] int longest_span() const { return network_.widths(); }
  [[nodiscard]] const TypeCatalogue& types() const { return types_; }
  [[nodiscard]] const PretrainedVectors& multilingual() const { return *tables_.multilingual; }

  /// Reads each passage that holds one of the runs, none of which may be longer than `longest_span`.
  [[nodiscard]] SpanReadings read(const Corpus& corpus, std::span<const Occurrence> runs,
                                  const WordNet& wordnet) const;

  /// Returns [rows, types]: the probability of each of `types()`, for each type vector. A row of zeros
  /// gives zeros.
  [[nodiscard]] Matrix type_probabilities(const Matrix& type_vectors) const;

 private:
  EncoderNetwork network_;
  EncoderTables tables_;
  TypeCatalogue types_;
};

/// Opens the tables that tools/fetch-model has fetched, or returns nothing if one is missing.
std::optional<EncoderTables> fetched_encoder_tables();

}  // namespace facetry
