#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "facetry/input.h"

// Tagging listings, and what rests on the tags: offer groups, audiences and search.
namespace facetry {

/// What `tag`, `group_offers` and `find_audiences` share. An option that is left out stays as it was in the
/// project, or else has its default.
struct TaggingOptions {
  Input input = {};
  std::filesystem::path project = {};  ///< The project folder. Without one, nothing is kept on disk.
  std::optional<TableInput> labelled =
      {};  ///< Labelled titles: `category`, `title`, `attribute_type` and `value`.
  std::optional<VectorChoice> vectors = {};
  /// Another project, whose saved models this run uses in place of learning.
  std::optional<std::filesystem::path> model = {};
  bool retrain = false;  ///< Makes this run learn each model anew.
  /// Whether the result holds the output rows of the whole project. Turn it off to keep memory small.
  bool returns_rows = true;
};

inline constexpr float kMinConfidence = 0.3F;

struct TagOptions {
  TaggingOptions tagging = {};
  std::optional<float> min_confidence = {};  ///< Mentions that are less likely to be right are left out.
  /// Any of `jsonl`, `columns` and `conll`, which are written besides mentions.csv.
  std::optional<std::set<std::string>> format = {};
  std::optional<bool> index = {};  ///< Whether the index for `search` is written, as it is by default.
};

/// A row of mentions.csv.
struct MentionRow {
  std::string id;
  std::string category;
  std::string attribute_type;
  std::string value;
  std::string text;
  std::string field;      ///< `title` or `description`.
  std::size_t start = 0;  ///< The offsets count code points in the field.
  std::size_t end = 0;
  double confidence = 0;
};

/// The counts cover the whole project.
struct TagResult {
  std::size_t listings = 0;
  std::size_t mentions = 0;
  std::vector<std::filesystem::path> files;
  std::vector<MentionRow> rows;
};

/// Finds the attribute values and the structure in each listing.
TagResult tag(const TagOptions& options, const RunOptions& run = {});

inline constexpr float kMinSimilarity = 0.45F;

struct OffersOptions {
  TaggingOptions tagging = {};
  /// A table of `phrase` and `audience`. An empty path stands for the shipped rules.
  std::optional<std::filesystem::path> rules = {};
  std::optional<float> min_similarity = {};  ///< The offers of a group are on average more alike than this.
};

/// A row of offer_groups.csv.
struct OfferRow {
  std::string id;
  std::string category;
  std::string group;
  std::string family;
  std::string title;
  std::string price;
};

struct OffersResult {
  std::size_t offers = 0;
  std::size_t groups = 0;
  std::vector<std::filesystem::path> files;
  std::vector<OfferRow> rows;
};

/// Groups the offers of the same product.
OffersResult group_offers(const OffersOptions& options, const RunOptions& run = {});

/// The shares that decide between audiences.
struct AudienceThresholds {
  float customer_threshold = 0.85F;  ///< A customer with more than this share of one audience shops for it.
  float voter_threshold = 0.98F;     ///< In the published method, a customer with more than this share votes.
  float agreement = 0.9F;            ///< In the published method, a product needs this share of its votes.
};

struct AudienceOptions {
  TaggingOptions tagging = {};
  /// A table of `customer_id` and `product_id`. An empty path stands for none.
  std::optional<TableInput> interactions = {};
  std::optional<std::filesystem::path> rules = {};  ///< The audience rules, as in OffersOptions.
  std::optional<bool> is_published = {};  ///< Whether the published method is used in place of ours.
  std::optional<float> customer_threshold = {};
  std::optional<float> voter_threshold = {};
  std::optional<float> agreement = {};
};

/// A row of product_audience.csv.
struct AudienceRow {
  std::string id;
  std::string audience;  ///< `male`, `female`, `kids` or `neutral`.
  float confidence = 0;
  std::string evidence;
};

/// A row of customer_interest.csv.
struct CustomerRow {
  std::string id;
  std::size_t products = 0;
  std::array<double, 4> shares{};  ///< The shares of products that are male, female, kids and neutral.
  std::string shops_for;
};

/// The counts say how many products have each audience.
struct AudienceResult {
  std::size_t male = 0;
  std::size_t female = 0;
  std::size_t kids = 0;
  std::size_t neutral = 0;
  std::vector<std::filesystem::path> files = {};
  std::vector<AudienceRow> rows = {};
  std::vector<CustomerRow> customers = {};
};

/// Says whether each product is for men, women, children or everyone.
AudienceResult find_audiences(const AudienceOptions& options, const RunOptions& run = {});

/// A field by whose values the matches of a search are counted.
enum class Facet : std::uint8_t { category, product_category, brand, model };

inline constexpr std::array<std::string_view, 4> kFacetNames{"category", "product_category", "brand",
                                                             "model"};

struct SearchOptions {
  std::filesystem::path project;
  std::string query = {};  ///< Words and fields, such as `slim brand:spigen price:5..20`.
  std::optional<double> min_price = {};
  std::optional<double> max_price = {};
  float min_confidence = 0;  ///< Mentions that are less likely to be right do not count.
  std::size_t limit = 20;    ///< The most listings to return, or 0 for all.
  bool facets = false;       ///< Whether the matches are also counted by each facet.
};

struct StoredMention {
  std::string type;
  std::string value;
  double confidence = 0;
};

/// A listing as the index has it.
struct StoredListing {
  std::string id;
  std::string category;
  std::string title;
  std::optional<double> price;
  std::string seller;
  std::vector<StoredMention> mentions;

  /// The value of the most confident mention of a type, or an empty text if the listing has none.
  [[nodiscard]] std::string value_of(std::string_view type) const;
};

struct ListingTotals {
  std::size_t listings = 0;
  std::size_t priced = 0;  ///< How many of the listings have a price.
  double price_sum = 0;

  [[nodiscard]] std::optional<double> mean_price() const {
    return priced > 0 ? std::optional(price_sum / static_cast<double>(priced)) : std::nullopt;
  }

  ListingTotals& operator+=(const ListingTotals& other);
};

struct FacetValue {
  std::uint64_t key = 0;  ///< The hash of the value, or 0 for the listings that have none.
  std::string name;
  ListingTotals totals;
};

struct SearchResult {
  ListingTotals totals;
  std::vector<StoredListing> hits;                  ///< The best match comes first.
  std::map<Facet, std::vector<FacetValue>> facets;  ///< Each facet's commonest value comes first.
  std::map<double, std::size_t> price_bands;  ///< The number of listings, by the lowest price of their band.
};

/// Searches the tagged listings, after bringing their tags up to date.
SearchResult search(const SearchOptions& options, const RunOptions& run = {});

/// Formats a price with two decimals, or more if it has more. A missing price gives an empty text.
std::string price_text(std::optional<double> price);

/// The whole result as JSON.
std::string search_json(const SearchResult& result);

/// The hits as a table with a header, and the same as CSV that is safe to open in a spreadsheet.
TableInput::Rows search_table(const SearchResult& result);
std::string search_csv(const SearchResult& result);

}  // namespace facetry
