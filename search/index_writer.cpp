#include "search/index_writer.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <ranges>

#include "io/feed/contact_details.h"
#include "io/feed/price.h"

namespace facetry {
namespace {

int percent_of(const Mention& mention) {
  return static_cast<int>(std::lround(100 * mention.segment.probability));
}

/// How much a word of each built-in type says of what is in the box.
float weight_of(const Segment& built_in) {
  if (is_name_label(built_in.label) || is_a(built_in, TitleType::product_category)) return 1;
  return is_a(built_in, TitleType::application) ? 0.2F : 0.6F;
}

void append_text(std::string& texts, std::string_view text) {
  texts += text;
  std::replace(texts.end() - std::ssize(text), texts.end(), kEndOfText, ' ');
  texts += kEndOfText;
}

void bind_array(SQLite::Statement& statement, int index, const auto& items) {
  statement.bindNoCopy(index, static_cast<const void*>(items.data()),
                       static_cast<int>(std::span(items).size_bytes()));
}

void run_once(SQLite::Statement& statement) {
  statement.exec();
  statement.reset();
}

/// Binds a copied cell, which may be a blob, a text, a number or null.
void bind_cell(SQLite::Statement& statement, int index, const SQLite::Column& cell) {
  if (cell.isNull()) {
    statement.bind(index);
  } else if (cell.isBlob()) {
    const void* bytes = cell.getBlob();
    statement.bindNoCopy(index, bytes, cell.getBytes());
  } else if (cell.isText()) {
    statement.bind(index, cell.getString());
  } else {
    cell.isInteger() ? statement.bind(index, cell.getInt64()) : statement.bind(index, cell.getDouble());
  }
}

}  // namespace

void SegmentBuilder::FacetColumnBuilder::add(std::string_view name, int percent) {
  if (name.empty()) {
    choices.emplace_back();
    return;
  }
  const auto [code, is_new] = codes.try_emplace(value_key(name), keys.size());
  if (is_new) {
    keys.push_back(code->first);
    append_text(names, name);
  }
  choices.push_back({code->second, static_cast<std::uint16_t>(percent)});
}

Feature SegmentBuilder::field_of(std::string_view type) {
  const auto known = fields_.find(type);
  return known != fields_.end() ? known->second : fields_.emplace(type, field_key(type)).first->second;
}

void SegmentBuilder::post(Feature field, Feature word, int position, int percent) {
  postings_[term_of(field, word)].push_back({static_cast<std::uint16_t>(listings_.size()),
                                             static_cast<std::uint8_t>(position),
                                             static_cast<std::uint8_t>(percent)});
}

void SegmentBuilder::post_word(Feature field, WordId word, const WordFeatureCache& word_cache, int position,
                               int percent) {
  post(field, word_cache[word].key, position, percent);
  // Each number between slashes is indexed too, so that `iPhone 8` finds `iPhone 7/8`.
  const std::string_view key = word_cache.vocabulary()[word].key;
  if (!word_cache.vocabulary()[word].has_digit || key.find('/') == std::string_view::npos) return;
  for (const auto part : std::views::split(key, '/'))
    post(field, hash_of({part.begin(), part.end()}), position, percent);
}

void SegmentBuilder::post_title(const Tagged& tagged, const WordFeatureCache& word_cache) {
  static const Feature title = field_key("");
  if (tagged.lines.empty() || !tagged.lines.front().is_title) return;
  const Line& line = tagged.lines.front();
  // Short titles, and products that fit nothing else, come first.
  float scale = 100 - static_cast<float>(std::min(line.size(), 40)) / 4;
  std::vector<float> weights(line.size(), 0.6F);
  for (const Mention& mention : tagged.mentions) {
    if (!mention.is_built_in || mention.line > 0 || mention.is(TitleType::central_phrase)) continue;
    std::fill(&weights[mention.segment.start], weights.data() + mention.segment.end,
              weight_of(mention.segment));
  }
  if (tagged.is_accessory()) scale /= 2;
  for (int t = 0, position = 0; t < line.size(); ++t) {
    // No phrase is found across a contact detail.
    if (t > 0 && holds_mask(line.text({t - 1, t + 1}))) ++position;
    post_word(title, line.words[t], word_cache, position++, static_cast<int>(scale * weights[t]));
  }
}

void SegmentBuilder::add(std::string_view category_name, const Listing& listing, const Tagged& tagged,
                         const WordFeatureCache& word_cache) {
  post_title(tagged, word_cache);
  std::string mentions;
  int position = 0;
  for (const Mention& mention : tagged.mentions) {
    const Feature field = field_of(mention.type);
    const int percent = percent_of(mention);
    for (int t = mention.segment.start; t < mention.segment.end; ++t)
      post_word(field, tagged.lines[mention.line].words[t], word_cache, position++, percent);
    if (mention.value != mention.text) {
      post(field, value_key(mention.value), position, percent);
      if (!mention.is_built_in) synonyms_.try_emplace(term_of(field, value_key(mention.text)), mention.value);
    }
    ++position;
    append_text(mentions, mention.type);
    append_text(mentions, mention.value);
    append_text(mentions, fmt::format_int(percent).c_str());
  }
  if (tagged.own_brand) {
    for (const WordId word : tagged.own_brand->words)
      post_word(field_of(facet_name(Facet::brand)), word, word_cache, position++, 100);
    for (const std::string_view text :
         {facet_name(Facet::brand), tagged.own_brand->field, std::string_view("100")})
      append_text(mentions, text);
  }
  facets_[index_of(Facet::category)].add(category_name, 100);
  for (const auto& [level, type] : {std::pair{Facet::product_category, TitleType::product_category},
                                    {Facet::brand, TitleType::brand},
                                    {Facet::model, TitleType::model}}) {
    FacetColumnBuilder& column = facets_[index_of(level)];
    if (level == Facet::brand && tagged.own_brand) {
      column.add(tagged.own_brand->field, 100);
    } else if (const Mention* surest = tagged.surest(type)) {
      column.add(surest->value, percent_of(*surest));
    } else {
      column.add("", 0);
    }
  }
  listings_.push_back({listing.id, std::string(category_name), listing.title, parse_price(listing.price),
                       listing.seller, std::move(mentions)});
}

void SegmentBuilder::finish() {
  sorted_.reserve(postings_.size());
  for (auto& [term, postings] : postings_) sorted_.emplace_back(term, std::move(postings));
  std::ranges::sort(sorted_, {}, &PostingList::first);
}

IndexWriter::IndexWriter(const std::filesystem::path& project) : output_(project / kIndexFile) {
  try {
    database_ = std::make_shared<SQLite::Database>(absolute(output_.path()).string(),
                                                   SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
    database_->exec(
        fmt::format("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA "
                    "user_version = {}; BEGIN; {}",
                    kIndexFormat, kSchema));
  } catch (const SQLite::Exception&) {
    fail();
  }
}

void IndexWriter::add(const SegmentBuilder& segment) try {
  const int number = segments_++;
  SQLite::Statement listings(*database_, "INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?, ?)");
  std::vector<float> prices;
  for (const auto& [id, category_name, title, price, seller, mentions] : segment.listings_) {
    listings.bind(1, std::int64_t{number} * kPlacesInASegment + std::ssize(prices));
    for (const auto& [column, text] :
         {std::pair{2, &id}, {3, &category_name}, {4, &title}, {6, &seller}, {7, &mentions}})
      listings.bindNoCopy(column, *text);
    price ? listings.bind(5, *price) : listings.bind(5);
    run_once(listings);
    prices.push_back(static_cast<float>(price.value_or(NAN)));
  }
  SQLite::Statement segments(*database_, fmt::format("INSERT INTO segments VALUES ({}, ?)", number));
  bind_array(segments, 1, prices);
  run_once(segments);

  SQLite::Statement fields(*database_, fmt::format("INSERT INTO fields VALUES ({}, ?)", number));
  for (const std::string& name : segment.fields_ | std::views::keys) {
    fields.bind(1, name);
    run_once(fields);
  }
  SQLite::Statement synonyms(*database_, fmt::format("INSERT INTO synonyms VALUES ({}, ?, ?)", number));
  for (const auto& [term, value] : segment.synonyms_) {
    synonyms.bind(1, term);
    synonyms.bindNoCopy(2, value);
    run_once(synonyms);
  }
  SQLite::Statement facets(*database_, fmt::format("INSERT INTO facets VALUES ({}, ?, ?, ?, ?)", number));
  for (int level = 0; const auto& column : segment.facets_) {
    facets.bind(1, level++);
    bind_array(facets, 2, column.choices);
    bind_array(facets, 3, column.keys);
    facets.bindNoCopy(4, column.names);
    run_once(facets);
  }
  SQLite::Statement postings(*database_, fmt::format("INSERT INTO postings VALUES ({}, ?, ?)", number));
  for (const auto& [term, list] : segment.sorted_) {
    postings.bind(1, term);
    bind_array(postings, 2, list);
    run_once(postings);
  }
} catch (const SQLite::Exception&) {
  fail();
}

void IndexWriter::copy_segments(SQLite::Database& other, int first, int count) try {
  // The first column of each table is the segment's number, except that a listing's is that number times
  // kPlacesInASegment plus its place.
  for (const std::string_view table : {"listings", "fields", "synonyms", "segments", "facets", "postings"}) {
    const std::int64_t scale = table == "listings" ? kPlacesInASegment : 1;
    SQLite::Statement from(other, fmt::format("SELECT * FROM {0} WHERE {1} >= {2} AND {1} < {3}", table,
                                              table == "listings" ? "number" : "segment", first * scale,
                                              (first + count) * scale));
    const std::vector<std::string_view> marks(from.getColumnCount(), "?");
    SQLite::Statement to(*database_,
                         fmt::format("INSERT INTO {} VALUES ({})", table, fmt::join(marks, ", ")));
    while (from.executeStep()) {
      to.bind(1, from.getColumn(0).getInt64() + (segments_ - first) * scale);
      for (int i = 1; i < from.getColumnCount(); ++i) bind_cell(to, i + 1, from.getColumn(i));
      run_once(to);
    }
  }
  segments_ += count;
} catch (const SQLite::Exception&) {
  fail();
}

void IndexWriter::commit() try {
  database_->exec("COMMIT");
  database_.reset();
  output_.commit(Keeping::cached);
} catch (const SQLite::Exception&) {
  fail();
}

void IndexWriter::fail() const {
  const int cause = database_ ? sqlite3_system_errno(database_->getHandle()) : EIO;
  throw std::system_error(cause != 0 ? cause : ENOSPC, std::generic_category(),
                          fmt::format("Cannot write {}", kIndexFile));
}

}  // namespace facetry
