#pragma once

#include <functional>
#include <span>

#include "catalog/shelf.h"
#include "tagging/tagger.h"

namespace facetry::tagging {

/// What every category's tagging reads and none changes.
struct TaggingResources {
  Lexicon lexicon;
  std::string vectors;  ///< Their fingerprint, or empty.
  Crf title_parser;
};

/// Throws InputError.
TaggingResources load_tagging_resources(const std::optional<std::filesystem::path>& vectors);

struct TaggingJob {
  std::span<const Shelf> shelves;
  const TaggingResources* resources = nullptr;
  std::function<CategoryModel(const Shelf&)> model_of;  ///< Called from many threads.
  std::function<TaggerOptions(const Shelf&)> options_of;
  int threads = 1;
};

using TakeTagged = std::function<void(const Shelf&, const Listing&, const Tagged&, const WordBook&)>;

/// One thread's words and model, kept from one bundle to the next. The job must outlive it.
class Desk {
 public:
  explicit Desk(const TaggingJob& job) : job_(&job) {}

  void tag(const Shelf& shelf, const Bundle& bundle, const TakeTagged& take);

 private:
  const TaggingJob* job_;
  std::optional<WordBook> book_;
  std::optional<TitleParser> parser_;
  const Shelf* shelf_ = nullptr;
  CategoryModel model_;
  std::optional<Tagger> tagger_;
  int words_in_model_ = 0;
};

/// Takes a chunk of one category's listings, fewer than 65,536, on one thread.
struct Collector {
  TakeTagged take;
  /// What it returns is called for one chunk at a time, in the order of the listings.
  std::function<std::function<void()>()> finish;
};

/// In constant memory.
void tag_shelves(const TaggingJob& job, const std::function<Collector(const Shelf&)>& new_collector);

}  // namespace facetry::tagging
