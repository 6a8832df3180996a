#include "tagging/workers.h"

#include "base/parallel.h"
#include "tagging/model_file.h"
#include "vectors/formats/fingerprint.h"

namespace facetry {
namespace {

constexpr std::size_t kListingsInABatch = 8000;
constexpr std::size_t kBytesInABatch = 8 << 20;
constexpr int kMostWordsKept = 40'000;

struct Batch {
  const SpooledCategory* spooled = nullptr;
  std::vector<const Chunk*> chunks = {};
};

std::vector<Batch> batches_of(std::span<const SpooledCategory> spooled_categories) {
  std::vector<Batch> batches;
  for (const SpooledCategory& spooled : spooled_categories) {
    std::size_t listings = kListingsInABatch;
    std::size_t bytes = 0;
    for (const Chunk& chunk : spooled.chunks) {
      if (listings >= kListingsInABatch || bytes >= kBytesInABatch) {
        batches.push_back({&spooled});
        listings = bytes = 0;
      }
      batches.back().chunks.push_back(&chunk);
      listings += chunk.records;
      bytes += chunk.bytes;
    }
  }
  return batches;
}

}  // namespace

TaggingResources load_tagging_resources(const std::optional<std::filesystem::path>& vectors) {
  TaggingResources resources{load_lexicon(vectors), vectors ? fingerprint_vectors(*vectors) : "", {}};
  resources.title_parser = shipped_title_parser(resources.vectors);
  return resources;
}

void TaggerWorker::tag(const SpooledCategory& spooled, const Chunk& chunk, const TakeTagged& take) {
  if (!word_cache_ || word_cache_->vocabulary().size() > words_in_model_ + kMostWordsKept) {
    tagger_.reset();
    parser_.emplace(job_->resources->title_parser, word_cache_.emplace(job_->resources->lexicon));
  }
  if (&spooled != spooled_) {
    tagger_.reset();
    spooled_ = &spooled;
    model_ = job_->model_of(spooled);
  }
  if (!tagger_) {
    const int words_before = word_cache_->vocabulary().size();
    tagger_.emplace(model_, *parser_, *word_cache_, job_->options_of(spooled));
    words_in_model_ = word_cache_->vocabulary().size() - words_before;
  }
  for (const Listing& listing : chunk.load()) take(spooled, listing, tagger_->tag(listing), *word_cache_);
}

void tag_categories(const TaggingJob& job,
                    const std::function<Collector(const SpooledCategory&)>& new_collector) {
  const std::vector<Batch> batches = batches_of(job.spooled_categories);
  work_in_order(batches.size(), job.threads, [&] {
    return [&, worker = std::make_shared<TaggerWorker>(job)](std::size_t batch) {
      const auto& [spooled, chunks] = batches[batch];
      const Collector collector = new_collector(*spooled);
      for (const Chunk* chunk : chunks) worker->tag(*spooled, *chunk, collector.take);
      return collector.finish();
    };
  });
}

}  // namespace facetry
