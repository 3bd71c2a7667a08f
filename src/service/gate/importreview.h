#pragma once

#include "trust/relays.h"

#include <QMultiHash>
#include <QSet>
#include <QStringList>

#include <span>

/// What a person has imported waits as one relay, of which they adopt all or a part.
namespace dd {

/// What an import makes of one issue. `Changed` is one that was here before.
enum class ImportedAs : std::uint8_t { Open, Postponed, Finished, Note, Changed };
const char *nameOf(ImportedAs what);

/// Tells what adopting makes of the issues of one import, whatever others have done to them or to their
/// lanes.
class ImportOutcomes
{
public:
    ImportOutcomes(const Projection &projection, std::span<const InboundRelay> parts);

    /// For a part that is about an issue.
    ImportedAs of(const InboundRelay &part) const;

private:
    bool hasRule(const Node &lane, std::string_view rule) const;

    const Projection &m_projection;
    /// The import's lines that give a lane a rule.
    Events m_rules;
};

/// Which of an import's open issues would seem ready without another: those that it blocks, its parent and
/// its children.
class ImportTies
{
public:
    ImportTies() = default;
    ImportTies(const Projection &projection, std::span<const InboundRelay> parts);

    /// The ids of the other issues that wait if these do, directly or not.
    QSet<QString> heldBy(const QSet<QString> &left) const;

private:
    QMultiHash<QString, QString> m_holds;
};

/// Makes one relay of the parts of one import.
InboundRelay gatherImport(const Projection &projection, std::vector<InboundRelay> parts);
/// Does that for each import among the relays.
std::vector<InboundRelay> withImportsGathered(const Projection &projection, std::vector<InboundRelay> relays);

/// Whether a part rests on a line that no person's import wrote, such as an agent's lane.
bool restsOnOthers(const Projection &projection, const InboundRelay &part);

struct ChosenOfImport {
    std::vector<InboundRelay> parts;
    /// The refs of the wanted issues that are left too, because they would seem ready without one that is
    /// not.
    QStringList tied;
};

/// The parts that `wants` is true of, without their links to the others. Boards, lanes and goals always come
/// along.
ChosenOfImport chooseOfImport(const Projection &projection, std::vector<InboundRelay> parts,
                              const std::function<bool(const InboundRelay &)> &wants);

/// The issues that become orders when these parts are adopted.
std::vector<std::string> ordersAmong(const Projection &projection, std::span<const InboundRelay> parts);

} // namespace dd
