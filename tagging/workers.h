#pragma once

#include <functional>
#include <span>

#include "io/feed/spool.h"
#include "tagging/tagger.h"

namespace facetry {

/// The read-only data that the taggers of all categories share.
struct TaggingResources {
  Lexicon lexicon;
  std::string vectors;  ///< The fingerprint of the word vectors, or empty without any.
  Crf title_parser;
};

/// Loads the lexicon and the title parser that suits these vectors. Throws InputError.
TaggingResources load_tagging_resources(const std::optional<std::filesystem::path>& vectors);

struct TaggingJob {
  std::span<const SpooledCategory> spooled_categories;
  const TaggingResources* resources = nullptr;
  /// This function is called from many threads.
  std::function<CategoryModel(const SpooledCategory&)> model_of;
  std::function<TaggerOptions(const SpooledCategory&)> options_of;
  int threads = 1;
};

using TakeTagged =
    std::function<void(const SpooledCategory&, const Listing&, const Tagged&, const WordFeatureCache&)>;

/// Holds one thread's word cache and model from one chunk to the next. The job must outlive the worker.
class TaggerWorker {
 public:
  explicit TaggerWorker(const TaggingJob& job) : job_(&job) {}

  void tag(const SpooledCategory& spooled, const Chunk& chunk, const TakeTagged& take);

 private:
  const TaggingJob* job_;
  std::optional<WordFeatureCache> word_cache_;
  std::optional<TitleParser> parser_;
  const SpooledCategory* spooled_ = nullptr;
  CategoryModel model_;
  std::optional<Tagger> tagger_;
  int words_in_model_ = 0;
};

/// Receives a batch of one category's tagged listings, fewer than 65,536, on one thread.
struct Collector {
  TakeTagged take;
  /// Ends the batch. The functions that it returns are called one at a time, in the order of the listings.
  std::function<std::function<void()>()> finish;
};

/// Tags all listings of the job in parallel, in memory that does not grow with their number.
void tag_categories(const TaggingJob& job,
                    const std::function<Collector(const SpooledCategory&)>& new_collector);

}  // namespace facetry
