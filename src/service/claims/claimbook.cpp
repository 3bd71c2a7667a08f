#include "service/claims/claimbook.h"

#include "base/text.h"
#include "service/claims/clocks.h"

namespace dd {

const ClaimBook &ClaimBook::of(Session &session)
{
    auto &book = session.memo<ClaimBook>();
    book.update(session);
    return book;
}

void ClaimBook::update(Session &session)
{
    const Projection &projection = session.projection();
    if (m_generation != projection.clearance().generation())
        *this = {};
    m_projection = &projection;
    m_now = session.now();
    if (const std::uint64_t size = session.store().journal().size();
        std::exchange(m_journalSize, size) != size)
        m_skews = skewsOfClaims(session);
    m_generation = projection.clearance().generation();
    for (const Records &records = projection.ledger().complete(); m_taken < records.size(); ++m_taken)
        take(*records[m_taken]);
}

void ClaimBook::take(const Record &record)
{
    if (record.kind == RecordKind::Seal && record.attention != Attention::None && !record.lines.empty()) {
        m_reportsAndQuestions[record.key].push_back(&record);
        m_sealsOfComments[record.lines.back()].push_back(&record);
    }
    const Roster &roster = m_projection->roster();
    if (record.kind == RecordKind::Settle && isPerson(roster.powerOf(record)) &&
        record.body().text("why") == "wait") {
        for (const Digest &claim : record.lines)
            m_extensions[claim] = std::max(m_extensions[claim], record.time);
    }
    // A result ends its claim even if it is rejected.
    const bool isResult = record.kind == RecordKind::Result;
    if ((!isResult &&
         (record.kind != RecordKind::Claim || m_projection->clearance().exclusionOf(record.digest()))) ||
        m_projection->clearance().isHeld(record.digest()) ||
        (roster.find(record.key) && !roster.authorOf(record)))
        return;
    const FlatJson body = record.body();
    auto &claims = m_byIssue[std::string(body.text("issue"))];
    if (isResult || body.text("state") == "released") {
        for (const Digest &claim : record.lines)
            m_endings[claim].push_back(&record);
    } else {
        claims.push_back({&record,
                          std::string(body.text("issue")),
                          {std::string(body.text("actor")), std::string(body.text("name"))},
                          body.number("turn"),
                          std::clamp<std::int64_t>(body.number("lease"), 0, 7 * DayMs),
                          body.text("state") == "confirmed",
                          nullptr,
                          body.flag("keeps"),
                          body.flag("noted"),
                          body.flag("runner")});
    }
    for (Claim &claim : claims) {
        for (const Record *ending : valueOr(m_endings, claim.record->digest())) {
            const bool isFirst = !claim.ended || std::tie(ending->time, ending->digest()) <
                                                     std::tie(claim.ended->time, claim.ended->digest());
            if (isFirst && (ending->key == claim.key() || isPerson(roster.powerOf(*ending))))
                claim.ended = ending;
        }
    }
}

const Claim *ClaimBook::latestConfirmed(std::string_view issue) const
{
    const auto claims = m_byIssue.find(issue);
    if (claims == m_byIssue.end())
        return nullptr;
    // No honest turn is anywhere near this, and a higher one would leave no next turn.
    constexpr std::int64_t LastTurn = std::int64_t(1) << 40;
    const Claim *latest = nullptr;
    for (const Claim &claim : claims->second) {
        if (claim.confirmed && claim.turn < LastTurn + std::ssize(claims->second) &&
            (!latest ||
             std::tie(claim.turn, claim.record->digest()) > std::tie(latest->turn, latest->record->digest())))
            latest = &claim;
    }
    return latest;
}

std::int64_t ClaimBook::nextTurn(std::string_view issue) const
{
    const Claim *latest = latestConfirmed(issue);
    return latest ? std::max<std::int64_t>(latest->turn, 0) + 1 : 1;
}

const Claim *ClaimBook::holderOf(std::string_view issue) const
{
    if (!m_byIssue.contains(issue))
        return nullptr;
    const Board &board = m_projection->shared().board();
    const Node *node = board.node(issue);
    return node && isVisible(board, *node) && !isClosed(board, *node) ? leaseOn(issue) : nullptr;
}

std::vector<const Claim *> ClaimBook::allHeld() const
{
    std::vector<const Claim *> held;
    for (const auto &[issue, claims] : m_byIssue) {
        if (const Claim *claim = holderOf(issue))
            held.push_back(claim);
    }
    return held;
}

const Claim *ClaimBook::leaseOn(std::string_view issue) const
{
    const auto claims = m_byIssue.find(issue);
    if (claims == m_byIssue.end())
        return nullptr;
    const Claim *confirmed = latestConfirmed(issue);
    if (confirmed && confirmed->ended)
        confirmed = nullptr;
    if (confirmed && !isStale(*confirmed))
        return confirmed;
    const Claim *hopeful = nullptr;
    for (const Claim &claim : claims->second) {
        if (!claim.confirmed && !claim.ended && claim.turn == nextTurn(issue) &&
            (!hopeful ||
             std::tie(claim.record->time, claim.key()) < std::tie(hopeful->record->time, hopeful->key())))
            hopeful = &claim;
    }
    return hopeful ? hopeful : confirmed;
}

const Claim *ClaimBook::blockerOf(std::string_view issue) const
{
    const Claim *holder = holderOf(issue);
    return holder && holder->confirmed && !isStale(*holder) ? holder : nullptr;
}

const Claim *ClaimBook::claimOf(const PublicKey &key, std::string_view issue) const
{
    const auto claims = m_byIssue.find(issue);
    if (claims == m_byIssue.end())
        return nullptr;
    const Claim *latest = nullptr;
    for (const Claim &claim : claims->second) {
        if (claim.key() == key &&
            (!latest || std::tie(claim.turn, claim.confirmed) >= std::tie(latest->turn, latest->confirmed)))
            latest = &claim;
    }
    return latest;
}

const std::deque<Claim> &ClaimBook::claimsOn(std::string_view issue) const
{
    static const std::deque<Claim> none;
    const auto claims = m_byIssue.find(issue);
    return claims == m_byIssue.end() ? none : claims->second;
}

std::vector<const Claim *> ClaimBook::claimsOf(const PublicKey &key) const
{
    if (Wants *wants = m_projection->wants())
        wants->claimants.push_back(key);
    return claimsOf(HashSet<PublicKey>{key});
}

std::vector<const Claim *> ClaimBook::claimsOf(const HashSet<PublicKey> &keys) const
{
    std::vector<const Claim *> own;
    for (const auto &[issue, claims] : m_byIssue) {
        for (const Claim &claim : claims) {
            if (keys.contains(claim.key()) && claimOf(claim.key(), issue) == &claim)
                own.push_back(&claim);
        }
    }
    std::ranges::stable_sort(own, {}, [](const Claim *claim) { return claim->record->time; });
    return own;
}

std::optional<QString> ClaimBook::takenBy(const Claim &claim) const
{
    if (claim.ended)
        return claim.ended->key == claim.key()
                   ? std::nullopt
                   : std::optional(qs(m_projection->roster().find(claim.ended->key)->name));
    const Claim *latest = latestConfirmed(claim.issue);
    if (latest && latest->key() != claim.key() && latest->turn >= claim.turn)
        return nameOf(*latest);
    return std::nullopt;
}

std::int64_t ClaimBook::lastSeen(const PublicKey &key) const
{
    std::int64_t seen = 0;
    for (const Record *tip : m_projection->ledger().tipsOf(key)) {
        // A time far in the future would hold a lease for ever.
        if (tip->time <= m_now + DayMs)
            seen = std::max(seen, tip->time);
    }
    return seen;
}

std::int64_t ClaimBook::renewedAt(const Claim &claim) const
{
    std::int64_t renewed = lastSeen(claim.key()) + valueOr(m_skews, claim.record->digest());
    for (const auto &[seal, comment] : reportsAndQuestionsOn(claim.issue, claim.key())) {
        if (const Remark *answer = seal->attention == Attention::Question ? answerTo(*comment) : nullptr)
            renewed = std::max(renewed, std::min(timeOfId(answer->created->id).value_or(0), m_now));
    }
    return renewed;
}

bool ClaimBook::isStale(const Claim &claim) const
{
    if (const Member *member = m_projection->roster().find(claim.key()); member && member->revoked)
        return true;
    return m_now - std::max(renewedAt(claim), valueOr(m_extensions, claim.record->digest())) > claim.lease &&
           openReportsAndQuestions(claim.key(), claim.issue).empty();
}

std::vector<ReportOrQuestion> ClaimBook::reportsAndQuestionsOn(std::string_view issue,
                                                               const PublicKey &key) const
{
    std::vector<ReportOrQuestion> found;
    const Board &board = m_projection->shared().board();
    const Node *node = board.node(issue);
    for (const Index index : node ? std::span(node->comments) : std::span<const Index>()) {
        const Event *comment = board.comments[index].created;
        for (const Record *seal : valueOr(m_sealsOfComments, comment->digest())) {
            if (seal->key == key)
                found.push_back({seal, comment});
        }
    }
    return found;
}

std::vector<ReportOrQuestion> ClaimBook::openReportsAndQuestions(const PublicKey &key,
                                                                 std::string_view issue) const
{
    std::vector<ReportOrQuestion> open = reportsAndQuestionsOn(issue, key);
    std::erase_if(open, [this](const ReportOrQuestion &asked) { return !isOpen(asked); });
    return open;
}

bool ClaimBook::isOpen(const ReportOrQuestion &asked) const
{
    const Clearance &clearance = m_projection->clearance();
    const Board &board = m_projection->shared().board();
    const Remark *comment = board.comments.find(asked.comment->subject);
    if (!comment || comment->deleted || !clearance.isProtected() ||
        isClosed(board, board.nodes[comment->issue]))
        return false;
    if (asked.seal->attention == Attention::Report)
        return clearance.isUndecided(asked.comment->digest());
    return !answerTo(*asked.comment);
}

/// The first comment after it by a person or the gatekeeper.
const Remark *ClaimBook::answerTo(const Event &question) const
{
    const Board &board = m_projection->shared().board();
    const Remark *comment = board.comments.find(question.subject);
    if (!comment)
        return nullptr;
    const auto &thread = board.nodes[comment->issue].comments;
    const auto answer = std::find_if(
        std::ranges::find(thread, board.comments.indexOf(*comment)) + 1, thread.end(), [&](Index later) {
            const Member *author =
                m_projection->clearance().lineTrustOf(board.comments[later].written->digest()).author;
            return author && author->role >= Role::Gatekeeper;
        });
    return answer == thread.end() ? nullptr : &board.comments[*answer];
}

std::vector<ReportOrQuestion> ClaimBook::openReportsAndQuestions(const PublicKey &key) const
{
    std::vector<ReportOrQuestion> open;
    for (const Record *seal : valueOr(m_reportsAndQuestions, key)) {
        const Event *last = seal->lines.empty() ? nullptr : m_projection->log().find(seal->lines.back());
        if (last && last->readable() && last->action == Action::AddComment && isOpen({seal, last}))
            open.push_back({seal, last});
    }
    return open;
}

std::vector<ReportOrQuestion> ClaimBook::questionsWithGatekeeper() const
{
    std::vector<ReportOrQuestion> passed;
    for (const auto &[key, seals] : m_reportsAndQuestions) {
        for (const Record *seal : seals) {
            const Event *last = seal->attention == Attention::Question && !seal->lines.empty()
                                    ? m_projection->log().find(seal->lines.back())
                                    : nullptr;
            if (last && last->action == Action::AddComment &&
                m_projection->cleared().hasAppliedEvent(*last) && isOpen({seal, last}))
                passed.push_back({seal, last});
        }
    }
    return passed;
}

QString ClaimBook::nameOf(const Claim &claim) const
{
    const Member *member = m_projection->roster().find(claim.key());
    if (member)
        return qs(member->name);
    const QString given = shortened(qs(claim.holder.name), 80);
    return m_projection->clearance().isProtected() ? Msg::tr("%1 (unproven)").arg(given) : given;
}

Holding holdingBy(const ClaimBook &book, const Claim *claim)
{
    if (!claim)
        return {};
    return {book.nameOf(*claim), book.isStale(*claim) ? ClaimState::Stale
                                 : claim->confirmed   ? ClaimState::Confirmed
                                                      : ClaimState::Provisional};
}

} // namespace dd
