#include "service/gate/responding.h"

#include "base/text.h"
#include "board/criteria.h"
#include "intent/remarks.h"
#include "service/claims/results.h"
#include "service/gate/decider.h"
#include "trust/dependencies.h"
#include "trust/proposals.h"
#include "trust/questions.h"

namespace dd {

namespace {

tl::unexpected<Error> wrongKind(const RelaySnapshot &snapshot, const QString &message)
{
    return fail(ErrorCode::Usage, message.arg(qs(snapshot.id()).left(12)), Msg::tr("Approve or reject it."));
}

class Responder
{
public:
    Responder(Session &session, Transaction &transaction)
        : m_session(session), m_transaction(transaction), m_projection(session.projection()),
          m_decider(session, transaction), m_planner(transaction.planner())
    {
    }

    Result<> accept(const RelaySnapshot &snapshot, const AcceptResults &request)
    {
        DD_TRY(const std::vector<Piece> results, resultsIn(snapshot));
        DD_TRY(const auto orders, choose(results, request.issues, [](const Piece &result) {
                   return result.progress.state == Progress::Done;
               }));
        const RelaySnapshot chosen = partOn(snapshot, orders);
        const auto staysBehind = [&](const Digest &line) { return request.withoutNote && isComment(line); };
        m_transaction.beginDecision();
        DD_CHECK(m_decider.clear(chosen.only(std::not_fn(staysBehind)),
                                 {.overrideReason = request.overrideReason},
                                 JsonWriter().flag("accepts", true).texts("issues", orders)));
        settle(chosen.only(staysBehind), "accept");
        for (const std::string &order : orders)
            DD_CHECK(m_planner.close(*m_planner.board().node(order)));
        for (const Piece &result : results) {
            if (result.progress.state != Progress::Done && contains(orders, result.issue))
                m_undone << quotedTitleOf(result.issue);
        }
        m_transaction.seal();
        return {};
    }

    Result<> sendBack(const RelaySnapshot &snapshot, const RequestChanges &request)
    {
        DD_TRY(const std::vector<Piece> results, resultsIn(snapshot));
        const auto fallsShort = [&](const Piece &result) {
            const Node &order = *m_projection.cleared().board().node(result.issue);
            return !result.progress.meetsAll(static_cast<std::size_t>(criteriaIn(order.description).size()));
        };
        DD_TRY(const auto orders, choose(results, request.issues, fallsShort));
        if (request.issues.empty() && orders.size() > 1 && std::ranges::none_of(results, fallsShort))
            return fail(ErrorCode::Usage,
                        Msg::tr("This relay has the results of %n orders, all done.", nullptr,
                                static_cast<int>(orders.size())),
                        Msg::tr("Say which to send back, with --issue."));
        const RelaySnapshot chosen = partOn(snapshot, orders);
        const auto isStatus = [&](const Digest &line) {
            return m_projection.log().find(line) && !isComment(line);
        };
        m_transaction.beginDecision();
        for (const std::string &order : orders) {
            writeSendBack(m_session, m_transaction, order);
            const Node &issue = *m_planner.board().node(order);
            DD_CHECK(m_planner.comment(issue, m_planner.freshId(), request.text));
            // The holder's own moves are taken back below. One that has been cleared must be undone.
            if (const Board &cleared = m_planner.witness(); isDone(cleared, *cleared.node(order))) {
                DD_TRY(const Node *lane, m_planner.laneForNewIssues());
                DD_CHECK(m_planner.move(issue, *lane));
            }
        }
        m_transaction.seal();
        settle(chosen.only(std::not_fn(isStatus)), "send-back");
        m_transaction.recordLines(RecordKind::Exclude, undecided(chosen.only(isStatus).own), {},
                                  exclusionFields(chosen, "send-back", {}).flag("incidental", true));
        return {};
    }

    Result<> answer(const RelaySnapshot &snapshot, const AnswerQuestion &request)
    {
        Events lines;
        for (const Digest &line : snapshot.lines) {
            if (const Event *event = m_projection.log().find(line))
                lines.push_back(event);
        }
        const Event *question = lastQuestionAmong(m_projection, lines);
        if (!question)
            return wrongKind(snapshot, Msg::tr("Relay %1 holds no question."));
        if (!m_projection.clearance().isUndecided(question->digest()) && !awaitsAnswer(*question))
            return alreadyDecided(snapshot);
        DD_TRY(const std::string reply, replyTo(*question, request));
        m_transaction.beginDecision();
        // A report is meant for the gatekeeper, and goes on waiting.
        settle(snapshot.only([&](const Digest &line) {
            const Record *seal = m_projection.clearance().agentSealOf(line);
            return isComment(line) && (!seal || seal->attention != Attention::Report);
        }),
               "answer");
        const ProposalTest test(m_projection);
        const RelaySnapshot status = withNames(snapshot, [&](const Event &event) {
            const Node *lane = event.spec().ranked ? m_planner.witness().node(event.other) : nullptr;
            return test.isHoldersStatus(event) &&
                   (!lane || (lane->id != ClosedLaneId && !isDoneLane(m_planner.witness(), *lane)));
        });
        // If policy wants auditors first, these wait for them.
        if (!status.lines.empty())
            (void)m_decider.clear(status, {}, JsonWriter().flag("incidental", true));
        DD_CHECK(m_planner.comment(*m_planner.board().node(question->node()), m_planner.freshId(), reply));
        m_transaction.seal();
        return {};
    }

    void addCaveats() const
    {
        if (!m_undone.isEmpty())
            m_session.addCaveat(
                Msg::tr("These are closed without being done, so whatever waited for them can start: %1.")
                    .arg(shortened(m_undone.join(", "), 200)));
        if (!m_left.isEmpty())
            m_session.addCaveat(
                Msg::tr("These results still wait: %1.").arg(shortened(m_left.join(", "), 200)));
    }

private:
    QString quotedTitleOf(std::string_view order) const
    {
        const Node *given = m_session.projection().cleared().board().node(order);
        const QString ref = qs(refOf(order));
        return given ? QString("“%1” (%2)").arg(shortened(qs(given->title), 40), ref) : ref;
    }

    /// A question that has been passed to the gatekeeper still may.
    bool awaitsAnswer(const Event &question) const
    {
        const Record *seal = m_projection.clearance().agentSealOf(question.digest());
        return seal &&
               std::ranges::count(ClaimBook::of(m_session).openReportsAndQuestions(seal->key, question.other),
                                  &question, &ReportOrQuestion::comment) > 0;
    }

    bool isComment(const Digest &line) const
    {
        const Event *event = m_projection.log().find(line);
        return event && event->spec().subject == EntityKind::Comment;
    }

    std::vector<Digest> undecided(std::vector<Digest> lines) const
    {
        std::erase_if(lines,
                      [this](const Digest &line) { return !m_projection.clearance().isUndecided(line); });
        return lines;
    }

    void settle(const RelaySnapshot &part, const char *why)
    {
        std::set<Digest> lines(part.own.begin(), part.own.end());
        lines.insert(part.lines.begin(), part.lines.end());
        m_transaction.recordLines(RecordKind::Settle, undecided({lines.begin(), lines.end()}), {},
                                  exclusionFields(part, why, {}));
    }

    /// Those that still wait.
    Result<std::vector<Piece>> resultsIn(const RelaySnapshot &snapshot) const
    {
        std::vector<Piece> results;
        for (const Digest &line : snapshot.lines) {
            const Record *record = m_projection.ledger().find(line);
            if (auto piece =
                    record && record->kind == RecordKind::Result ? Piece::read(*record) : std::nullopt)
                results.push_back(std::move(*piece));
        }
        if (results.empty())
            return wrongKind(snapshot, Msg::tr("Relay %1 holds no result."));
        std::erase_if(results, [this](const Piece &result) {
            return !m_projection.clearance().isUndecided(result.record->digest()) ||
                   !m_planner.witness().node(result.issue) || !m_planner.board().node(result.issue) ||
                   result.round != m_projection.cleared().orders().of(result.issue).round;
        });
        if (results.empty())
            return alreadyDecided(snapshot);
        return results;
    }

    /// The ids of the orders that `refs` name; or else of those with a result that is `preferred`, if any is;
    /// or else of all.
    Result<std::vector<std::string>> choose(std::span<const Piece> results,
                                            const std::vector<std::string> &refs,
                                            const std::function<bool(const Piece &)> &preferred)
    {
        for (const std::string &ref : refs) {
            if (std::ranges::none_of(results,
                                     [&](const Piece &result) { return refOf(result.issue) == refOf(ref); }))
                return fail(ErrorCode::UnknownRef,
                            Msg::tr("The relay has no waiting result for “%1”.").arg(shortened(qs(ref), 40)));
        }
        const bool takesAll = std::ranges::none_of(results, preferred);
        std::vector<std::string> orders;
        for (const Piece &result : results) {
            const bool isNamed = std::ranges::count(refs, refOf(result.issue), refOf) > 0;
            if ((refs.empty() ? takesAll || preferred(result) : isNamed) && !contains(orders, result.issue))
                orders.push_back(result.issue);
        }
        for (const Piece &result : results) {
            if (!contains(orders, result.issue))
                m_left << quotedTitleOf(result.issue);
        }
        return orders;
    }

    /// The events that `keeps` is true of, with the contributors that they name.
    RelaySnapshot withNames(const RelaySnapshot &snapshot, const std::function<bool(const Event &)> &keeps,
                            std::set<Digest> kept = {}) const
    {
        for (const Digest &line : snapshot.own) {
            const Event *event = m_projection.log().find(line);
            if (!event || !keeps(*event))
                continue;
            kept.insert(line);
            std::ranges::transform(unclearedDependencies(m_projection, *event),
                                   std::inserter(kept, kept.end()), &Event::digest);
        }
        return snapshot.only([&](const Digest &line) { return kept.contains(line); });
    }

    RelaySnapshot partOn(const RelaySnapshot &snapshot, const std::vector<std::string> &orders) const
    {
        std::set<Digest> results;
        for (const Digest &line : snapshot.lines) {
            if (const Record *record = m_projection.ledger().find(line);
                record && contains(orders, record->body().text("issue")))
                results.insert(line);
        }
        RelaySnapshot part = withNames(
            snapshot, [&](const Event &event) { return contains(orders, event.node()); }, std::move(results));
        part.issue = orders.front();
        return part;
    }

    static Result<std::string> replyTo(const Event &question, const AnswerQuestion &request)
    {
        const QStringList choices = choicesIn(question.text);
        if (!request.choice && trimmed(request.text).empty())
            return fail(ErrorCode::Usage, Msg::tr("Give an answer, or the number of a choice."));
        if (!request.choice)
            return request.text;
        if (*request.choice < 1 || *request.choice > choices.size())
            return fail(ErrorCode::Usage, Msg::tr("The question has no choice %1.").arg(*request.choice),
                        choices.isEmpty() ? Msg::tr("It offers none, so answer in words.")
                                          : Msg::tr("They are numbered from 1 to %1.").arg(choices.size()));
        return choices[*request.choice - 1].toStdString() + "\n\n" + request.text;
    }

    Session &m_session;
    Transaction &m_transaction;
    const Projection &m_projection;
    Decider m_decider;
    Planner m_planner;
    QStringList m_left, m_undone;
};

Result<Decided> respond(Session &session, const std::vector<std::string> &ids,
                        const std::function<Result<>(Responder &, const RelaySnapshot &)> &verb)
{
    DD_TRY(const auto snapshots, findSnapshots(session, ids));
    // Another person may have decided it. Offline, the decision is made all the same.
    if (!session.options().syncsInBackground)
        (void)fetchFirst(session);
    DD_CHECK(session.withEnough([&]() -> Result<> {
        DD_TRY(auto transaction, Transaction::begin(session));
        Responder responder(session, transaction);
        for (const RelaySnapshot &snapshot : snapshots)
            DD_CHECK(verb(responder, snapshot));
        DD_CHECK(transaction.commit());
        responder.addCaveats();
        return {};
    }));
    return Decided{static_cast<int>(snapshots.size()), publishDecision(session)};
}

} // namespace

Result<Decided> acceptResults(AsPerson person, const AcceptResults &request)
{
    return respond(person.session(), request.ids, [&](Responder &responder, const RelaySnapshot &snapshot) {
        return responder.accept(snapshot, request);
    });
}

Result<Decided> requestChanges(AsPerson person, const RequestChanges &request)
{
    return respond(person.session(), {request.id}, [&](Responder &responder, const RelaySnapshot &snapshot) {
        return responder.sendBack(snapshot, request);
    });
}

Result<Decided> answerQuestion(AsPerson person, const AnswerQuestion &request)
{
    return respond(person.session(), {request.id}, [&](Responder &responder, const RelaySnapshot &snapshot) {
        return responder.answer(snapshot, request);
    });
}

} // namespace dd
