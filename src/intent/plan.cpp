#include "intent/plan.h"

#include "base/spelling.h"
#include "base/text.h"
#include "board/criteria.h"
#include "board/limits.h"
#include "board/queries.h"

#include <set>

namespace dd {

namespace {

using PartNumbers = std::vector<std::size_t>;

QString calledInPlan(const Plan &plan, std::size_t part)
{
    return QStringLiteral("%1 (%2)").arg(QString::number(part + 1),
                                         shortened(qs(plan.parts[part].issue.title), 40));
}

std::optional<std::size_t> partNamed(const Plan &plan, std::string_view name)
{
    const auto byKey = std::ranges::find(plan.parts, name, &Plan::Part::key);
    if (!name.empty() && byKey != plan.parts.end())
        return byKey - plan.parts.begin();
    for (std::size_t i = 0; i < plan.parts.size() && !name.empty(); ++i) {
        if (name == std::to_string(i + 1) || sameIgnoringCase(name, plan.parts[i].issue.title))
            return i;
    }
    return std::nullopt;
}

/// Which parts each must wait for: its own and its parents' blockers, and its children.
class Waits
{
public:
    explicit Waits(const Plan &plan)
        : m_plan(plan), m_waitsFor(plan.parts.size()), m_isClear(plan.parts.size())
    {
        for (std::size_t part = 0; part < plan.parts.size(); ++part) {
            for (const std::size_t blocked : withParents(part)) {
                for (const std::size_t blocker : blockersOf(blocked)) {
                    if (blocked == part || !contains(withParents(blocker), blocked))
                        m_waitsFor[part].push_back(blocker);
                }
            }
            if (const auto parent = partNamed(plan, plan.parts[part].parent))
                m_waitsFor[*parent].push_back(part);
        }
    }

    Result<> requireNoLoop(std::size_t part)
    {
        if (const auto start = std::ranges::find(m_path, part); start != m_path.end()) {
            QStringList loop;
            for (auto step = start; step != m_path.end(); ++step)
                loop << calledInPlan(m_plan, *step);
            return fail(ErrorCode::Cycle,
                        Msg::tr("The plan has a loop, in which each waits for the next: %1.")
                            .arg(shortened(loop.join(" → ") + " → " + loop.first(), 400)),
                        Msg::tr("Nothing was written. Change one “after” or “parent”."));
        }
        if (m_isClear[part])
            return {};
        m_path.push_back(part);
        for (const std::size_t next : m_waitsFor[part])
            DD_CHECK(requireNoLoop(next));
        m_path.pop_back();
        m_isClear[part] = true;
        return {};
    }

private:
    PartNumbers blockersOf(std::size_t part) const
    {
        PartNumbers blockers;
        for (const std::string &name : m_plan.parts[part].after) {
            if (const auto blocker = partNamed(m_plan, name))
                blockers.push_back(*blocker);
        }
        return blockers;
    }

    PartNumbers withParents(std::size_t part) const
    {
        PartNumbers line;
        for (std::optional at = part; at && !contains(line, *at);
             at = partNamed(m_plan, m_plan.parts[*at].parent))
            line.push_back(*at);
        return line;
    }

    const Plan &m_plan;
    std::vector<PartNumbers> m_waitsFor;
    std::vector<bool> m_isClear;
    PartNumbers m_path;
};

Result<> checkPart(const Plan &plan, std::size_t number, const Board &board, const QStringList &members)
{
    const Plan::Part &part = plan.parts[number];
    if (!part.key.empty() && partNamed(plan, part.key) != number)
        return fail(ErrorCode::Usage,
                    Msg::tr("An earlier order has the key “%1” too.").arg(shortened(qs(part.key), 40)));
    DD_CHECK(cleanText(Field::Title, part.issue.title));
    DD_CHECK(cleanText(Field::IssueDescription, withCriteria(part.issue.body.value_or(""), part.criteria)));
    DD_CHECK(cleanFieldValue(FieldName::Due, part.fields.due.value_or("")));
    DD_CHECK(cleanFieldValue(FieldName::Estimate, part.fields.estimate.value_or("")));
    for (const std::string &name : part.issue.assignees) {
        if (members.contains(qs(oneLine(name)), Qt::CaseInsensitive))
            continue;
        const QString meant = closestTo(qs(name), members);
        return fail(ErrorCode::UnknownMember,
                    Msg::tr("No member is called “%1”.").arg(shortened(qs(name), 40)),
                    meant.isEmpty() ? Msg::tr("The members are: %1.").arg(shortened(members.join(", "), 300))
                                    : Msg::tr("Did you mean “%1”?").arg(meant));
    }
    std::vector<std::string> names = part.after;
    names.push_back(part.parent);
    for (const std::string &name : names) {
        if (!name.empty() && !partNamed(plan, name) && !findIssue(board, name))
            return fail(ErrorCode::UnknownRef,
                        Msg::tr("“%1” is neither an order of this plan nor the ref of one issue.")
                            .arg(shortened(qs(name), 40)),
                        Msg::tr("Give another order's key or number."));
    }
    return {};
}

} // namespace

Result<Intents> intentsOf(Plan plan, const Board &board, const QStringList &members)
{
    if (plan.parts.empty() || plan.parts.size() > MostOrdersInAPlan)
        return fail(ErrorCode::Usage, Msg::tr("A plan has from 1 to %1 orders.").arg(MostOrdersInAPlan));
    for (std::size_t part = 0; part < plan.parts.size(); ++part) {
        DD_CHECK(checkPart(plan, part, board, members).map_error([&](Error error) {
            error.message = Msg::tr("Order %1: %2").arg(calledInPlan(plan, part), error.message);
            return error;
        }));
    }
    Waits waits(plan);
    for (std::size_t part = 0; part < plan.parts.size(); ++part)
        DD_CHECK(waits.requireNoLoop(part));

    const auto resolve = [&](std::string &name) {
        if (const auto part = partNamed(plan, name))
            name = placeholderFor(*part);
    };
    Intents intents;
    std::set<std::string> newGoals;
    for (std::size_t part = 0; part < plan.parts.size(); ++part) {
        Filing filing = plan.parts[part];
        filing.issue.issue = placeholderFor(part);
        filing.goal = filing.goal.empty() ? plan.goal : filing.goal;
        if (!filing.goal.empty() && !findGoal(board, filing.goal) &&
            newGoals.insert(lowerCased(oneLine(filing.goal))).second)
            intents.emplace_back(AddGoal{.name = filing.goal});
        resolve(filing.parent);
        std::ranges::for_each(filing.after, resolve);
        std::ranges::move(intentsOf(std::move(filing)), std::back_inserter(intents));
    }
    // A link may name an order that comes later.
    std::ranges::stable_partition(
        intents, [](const Intent &intent) { return !std::holds_alternative<LinkIssue>(intent); });
    return intents;
}

} // namespace dd
