#include "mcp/epiq/call.h"

#include "base/text.h"
#include "service/issues/submitting.h"
#include "service/write/transaction.h"

namespace dd::epiq {

namespace {

template <class Row, class Accept>
Result<const Row *> rowCalled(const Table<Row> &table, std::string_view ref, const QString &what,
                              Accept accept)
{
    if (const Row *exact = table.find(ref); exact && accept(*exact))
        return exact;
    const std::string upper = upperCased(ref);
    QStringList candidates;
    const Row *found = nullptr;
    for (const Row &row : table) {
        if (endsWithRef(row.id, upper) && accept(row)) {
            found = &row;
            candidates << qs(row.id);
        }
    }
    if (candidates.size() > 1)
        return fail(ErrorCode::AmbiguousRef, QStringLiteral("The ref %1 is ambiguous: %2")
                                                 .arg(qs(upper), shortened(candidates.join(", "), 600)));
    if (!found)
        return fail(ErrorCode::UnknownRef,
                    QStringLiteral("No %1 has the id %2").arg(what, shortened(qs(ref), 40)));
    return found;
}

} // namespace

Result<Session *> Host::sessionAt(const QString &root, IfNoProject ifNone)
{
    SessionOptions opening = options;
    opening.path = root.isEmpty() ? options.path : root;
    opening.ifNoProject = ifNone;
    DD_TRY(const auto checkout, Checkout::locate(opening.path));
    std::unique_ptr<Session> &session = sessions[checkout.gitDir];
    if (!session) {
        DD_TRY(session, Session::open(opening));
    }
    DD_CHECK(session->refresh());
    if (session->isGated())
        return fail(ErrorCode::NotAllowed,
                    Msg::tr("Epiq's tools show the whole board, so a gatekeeper may not use them."));
    return session.get();
}

Result<const Node *> Call::nodeCalled(std::string_view ref, NodeKind kind) const
{
    const char *what = kind == NodeKind::Issue ? "issue" : kind == NodeKind::Lane ? "swimlane" : "board";
    return rowCalled(board().nodes, ref, what,
                     [&](const Node &node) { return node.kind == kind && isVisible(board(), node); });
}

Result<const Label *> Call::label(const char *argument, const Table<Label> &table, const char *what) const
{
    return rowCalled(table, args.text(argument), what,
                     [&](const Label &label) { return label.live || &table != &board().goals; });
}

Result<const Remark *> Call::comment(const char *argument) const
{
    return rowCalled(board().comments, args.text(argument), "comment", [](const Remark &) { return true; });
}

Result<Position> Call::position(NodeKind kind) const
{
    const QJsonValue given = args.value("position");
    const auto at = QStringList{"end", "start", "before", "after"}.indexOf(
        given["at"].toString(args.has("position") ? "" : "end"));
    if (at < 0 || (at >= Position::Before) != given["sibling"].isString())
        return fail(ErrorCode::BadPosition,
                    "“at” is start, end, before or after, and “sibling” goes with before and after only");
    Position position{static_cast<Position::Kind>(at)};
    if (at >= Position::Before) {
        DD_TRY(const Node *sibling, nodeCalled(given["sibling"].toString().toStdString(), kind));
        position.sibling = sibling->id;
    }
    return position;
}

Result<> Call::write(const std::function<Result<>(Planner &)> &work) const
{
    return writeEvents(*m_session, work);
}

QJsonObject named(const Label &label)
{
    return {{"id", qs(label.id)}, {"name", qs(label.name)}};
}

QJsonArray namedAll(const Board &board, const Node &issue, EntityKind kind)
{
    QJsonArray all;
    for (const Label *label : labelsOn(board, issue, kind)) {
        if (label->live || kind == EntityKind::Contributor)
            all << named(*label);
    }
    return all;
}

Reply forEachIssue(Call &call, const std::function<Intent(const Node &)> &change, const QJsonObject &forOne)
{
    constexpr std::size_t MostIssues = 200;
    std::vector<std::string> refs = call.args.words("issueIds");
    if (refs.size() > MostIssues ||
        (refs.empty() && (call.args.has("issueIds") || !call.args.has("issueId"))))
        return fail(ErrorCode::Usage, "Give issueId, or 1 to 200 issueIds");
    if (call.args.has("issueId") && !contains(refs, call.args.text("issueId")))
        refs.insert(refs.begin(), call.args.text("issueId"));
    QJsonArray done;
    QJsonArray failed;
    for (const std::string &ref : refs) {
        const auto outcome = call.nodeCalled(ref, NodeKind::Issue).and_then([&](const Node *issue) {
            return submit(call.session(), change(*issue));
        });
        if (outcome)
            done << QJsonObject{{"id", outcome->issueId}};
        else
            failed << QJsonObject{{"id", qs(ref)}, {"reason", outcome.error().text()}};
    }
    if (done.isEmpty())
        return fail(ErrorCode::Failed, std::as_const(failed).first()["reason"].toString());
    if (call.args.has("issueIds"))
        return QJsonObject{{"done", done}, {"failed", failed}};
    QJsonObject value = forOne;
    value["id"] = std::as_const(done).first()["id"];
    return value;
}

} // namespace dd::epiq
