#include "base/text.h"
#include "board/queries.h"
#include "fuzz/targets.h"
#include "index/contents.h"
#include "trust/draftdecisions.h"
#include "trust/mismatches.h"
#include "trust/pieces.h"
#include "trust/projection.h"

namespace dd::testing {

namespace {

/// Turns a fuzzer's lines into a log whose records are in order and count as signed, which random bytes never
/// are.
///
/// A line is `e` and an event, or a signer's digit and a record's own fields. Signer 0 is the root. `#` and a
/// letter stand for the hash of the line with that place, from A; `$` and a digit for a signer's key.
class SignedLog
{
public:
    explicit SignedLog(std::string_view bytes)
    {
        for (const auto &[text, number] : splitLines(bytes)) {
            if (text.front() == 'e')
                add(events, m_eventSource, expanded(text.substr(1)));
            else
                addRecord(text.front() & 3, expanded(text.substr(1)));
        }
    }

    static PublicKey keyOf(int signer) { return digestOf(std::to_string(signer)); }

    std::vector<Line> events, records;

private:
    std::string expanded(std::string_view text) const
    {
        std::string full;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const auto next = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
            if (text[at] == '#' && next >= 'A' && std::cmp_less(next - 'A', m_digests.size()))
                full += toHex(m_digests[static_cast<std::size_t>(text[++at] - 'A') % m_digests.size()]);
            else if (text[at] == '$' && next != 0)
                full += toHex(keyOf(text[++at] & 3));
            else
                full += text[at];
        }
        return full;
    }

    const Digest &add(std::vector<Line> &lines, const Source &source, std::string text)
    {
        const std::string &kept = m_texts.emplace_back(std::move(text));
        lines.push_back({kept, &m_digests.emplace_back(digestOf(kept)), &source, 1});
        return m_digests.back();
    }

    void addRecord(int signer, const std::string &fields)
    {
        Digest &last = m_last.at(static_cast<std::size_t>(signer));
        JsonWriter envelope;
        envelope.number("v", 1).text("project", "p").text("key", toHex(keyOf(signer)));
        if (last != Digest{})
            envelope.text("prev", toHex(last));
        if (signer == 0)
            envelope.number("clock", ++m_clock);
        std::string text = envelope.str();
        text.back() = ',';
        last = add(records, m_recordSource, text + fields + '}');
    }

    Source m_eventSource = Source::fromPath(".epiq/events/a.jsonl");
    Source m_recordSource = Source::fromPath(".epiq/deaddrop/a.jsonl");
    std::deque<std::string> m_texts;
    std::deque<Digest> m_digests;
    std::array<Digest, 4> m_last{};
    std::int64_t m_clock = 0;
};

/// What the gatekeeper's board and the inbox hold.
std::vector<std::string> readingOf(const Projection &projection)
{
    std::vector<std::string> parts;
    for (const Node *issue : issuesInBoardOrder(projection.cleared().board(), true)) {
        parts.emplace_back(issue->title);
        for (const RecordBook *book : {&projection.cleared().records(), &projection.sharedRecords()}) {
            for (const Link *link : book->links().of(issue->id))
                parts.push_back(link->key());
            std::ranges::copy(book->fields().of(issue->id).values, std::back_inserter(parts));
        }
    }
    const std::vector<InboundRelay> relays = findRelays(projection);
    parts.push_back(std::to_string(relays.size()) + ' ' +
                    std::to_string(findMismatches(projection, relays).size()));
    return parts;
}

} // namespace

void fuzzSignedLog(std::string_view bytes)
{
    const SignedLog log(bytes);
    const auto isValid = [](const Record &) { return true; };
    Projection atOnce("p", isValid);
    atOnce.update(log.events, log.records, SignedLog::keyOf(0));
    Projection inSteps("p", isValid);
    for (std::size_t count = 0; count < log.records.size(); count += 3) {
        inSteps.update(log.events, std::span(log.records).first(count), SignedLog::keyOf(0));
        (void)readingOf(inSteps);
    }
    inSteps.update(log.events, log.records, SignedLog::keyOf(0));
    insist(readingOf(inSteps) == readingOf(atOnce));

    for (const Event *event : atOnce.cleared().events())
        insist(atOnce.clearance().lineTrustOf(event->digest()).trust >= Trust::Cleared);
    DraftDecisions().update(atOnce.clearance());
    PieceIndex().update(atOnce.ledger());
    if (const auto contents = IndexContents::of(atOnce, nullptr)) {
        for (const auto &[folder, item] : contents->items)
            insist(folder < contents->folders && IndexContents::lineOf(atOnce, item).digest);
    }
}

} // namespace dd::testing
