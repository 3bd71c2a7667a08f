#include "reading/recall.h"

#include "base/text.h"
#include "board/memory.h"
#include "board/words.h"
#include "log/ids.h"

namespace dd {

namespace {

QString excerptFor(std::string_view text, std::string_view query)
{
    constexpr qsizetype Lead = 80;
    const QString whole = qs(text).simplified();
    qsizetype first = whole.size();
    forEachWord(query, WordsFor::Query, [&](std::string_view word) {
        if (const auto at = whole.indexOf(qs(word), 0, Qt::CaseInsensitive); at >= 0)
            first = std::min(first, at);
    });
    qsizetype start = first == whole.size() || first < 2 * Lead ? 0 : first - Lead;
    start -= start > 0 && whole[start].isLowSurrogate() ? 1 : 0;
    return (start > 0 ? "…" : "") + shortened(whole.mid(start), 320);
}

} // namespace

bool isSuperseded(const Reader &reader, const Node &issue)
{
    return std::ranges::any_of(reader.linksOf(issue), [&](const Link *link) {
        return link->kind == "supersedes" && link->to == issue.id;
    });
}

Quote quoteOf(const Reader &reader, const Event &words, const QString &text)
{
    const Provenance provenance = reader.provenanceOf(words);
    return {.text = text, .author = provenance.author, .trust = provenance.trust};
}

Quote quoteFrom(const Reader &reader, const Node &issue, const Event &words, const QString &text)
{
    Quote quote = quoteOf(reader, words, text);
    quote.ref = qs(refOf(issue.id));
    quote.title = qs(issue.title);
    quote.trust = std::min(reader.trustOf(words), reader.trustOf(*issue.titled));
    return quote;
}

std::vector<SearchHit> recallHits(const Reader &reader, const Recall &request)
{
    constexpr double NoteBonus = 1.3;
    const SearchIndex &index =
        reader.searchIndex(request.onlyNotes && !request.withOutdated ? SearchIndex::Scope::OpenNotes
                                                                      : SearchIndex::Scope::Everything);
    const std::size_t limit = request.page.end();
    std::vector<SearchHit> hits;
    const auto gather = [&](SearchIndex::Among among) {
        const bool notes = among == SearchIndex::Among::Notes;
        index.search(request.query, among, [&, before = hits.size()](const SearchHit &hit) {
            if (request.withOutdated ||
                (!isSuperseded(reader, *hit.issue) && !(notes && isClosed(reader.board(), *hit.issue))))
                hits.push_back({hit.issue, hit.text, hit.score * (notes ? NoteBonus : 1)});
            return hits.size() - before < limit;
        });
    };
    gather(SearchIndex::Among::Notes);
    if (!request.onlyNotes)
        gather(SearchIndex::Among::Others);
    std::ranges::stable_sort(hits, std::greater(), &SearchHit::score);
    hits.resize(std::min(hits.size(), limit));
    return hits;
}

std::vector<Recollection> recall(const Reader &reader, const Recall &request)
{
    const std::vector<SearchHit> hits = recallHits(reader, request);
    std::vector<Recollection> found;
    for (const SearchHit &hit : request.page.of(hits)) {
        const Node &issue = *hit.issue;
        const Event &words =
            hit.text == issue.titled && !issue.description.empty() ? *issue.described : *hit.text;
        const auto kind = words.spec().subject == EntityKind::Comment ? Recollection::FromComment
                          : isNote(reader.board(), issue)             ? Recollection::FromNote
                                                                      : Recollection::FromIssue;
        found.push_back({quoteFrom(reader, issue, words, excerptFor(words.text, request.query)), kind,
                         isClosed(reader.board(), issue)});
    }
    return found;
}

} // namespace dd
