#include "tagging/workers.h"

#include "catalog/parallel.h"
#include "tagging/model_file.h"
#include "vectors/fingerprint.h"

namespace facetry::tagging {
namespace {

constexpr std::size_t kListingsInAChunk = 8000;
constexpr std::size_t kBytesInAChunk = 8 << 20;
constexpr int kMostWordsKept = 40'000;

struct Chunk {
  const Shelf* shelf = nullptr;
  std::vector<const Bundle*> bundles = {};
};

std::vector<Chunk> chunks_of(std::span<const Shelf> shelves) {
  std::vector<Chunk> chunks;
  for (const Shelf& shelf : shelves) {
    std::size_t listings = kListingsInAChunk;
    std::size_t bytes = 0;
    for (const Bundle& bundle : shelf.bundles) {
      if (listings >= kListingsInAChunk || bytes >= kBytesInAChunk) {
        chunks.push_back({&shelf});
        listings = bytes = 0;
      }
      chunks.back().bundles.push_back(&bundle);
      listings += bundle.records;
      bytes += bundle.bytes;
    }
  }
  return chunks;
}

}  // namespace

TaggingResources load_tagging_resources(const std::optional<std::filesystem::path>& vectors) {
  TaggingResources resources{load_lexicon(vectors), vectors ? fingerprint_vectors(*vectors) : "", {}};
  resources.title_parser = shipped_title_parser(resources.vectors);
  return resources;
}

void Desk::tag(const Shelf& shelf, const Bundle& bundle, const TakeTagged& take) {
  if (!book_ || book_->vocabulary().size() > words_in_model_ + kMostWordsKept) {
    tagger_.reset();
    parser_.emplace(job_->resources->title_parser, book_.emplace(job_->resources->lexicon));
  }
  if (&shelf != shelf_) {
    tagger_.reset();
    model_ = job_->model_of(*(shelf_ = &shelf));
  }
  if (!tagger_) {
    const int words_before = book_->vocabulary().size();
    tagger_.emplace(model_, *parser_, *book_, job_->options_of(shelf));
    words_in_model_ = book_->vocabulary().size() - words_before;
  }
  for (const Listing& listing : bundle.load()) take(shelf, listing, tagger_->tag(listing), *book_);
}

void tag_shelves(const TaggingJob& job, const std::function<Collector(const Shelf&)>& new_collector) {
  const std::vector<Chunk> chunks = chunks_of(job.shelves);
  work_in_order(chunks.size(), job.threads, [&] {
    return [&, desk = std::make_shared<Desk>(job)](std::size_t chunk) {
      const auto& [shelf, bundles] = chunks[chunk];
      const Collector collector = new_collector(*shelf);
      for (const Bundle* bundle : bundles) desk->tag(*shelf, *bundle, collector.take);
      return collector.finish();
    };
  });
}

}  // namespace facetry::tagging
