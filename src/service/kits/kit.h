#pragma once

#include "service/kits/kitrequest.h"

namespace dd {

struct Kit {
    QString name;
    bool isForGatekeeper = false;
    /// Without the ticket, which is a secret, and the copy of the program.
    KitFiles files;
    /// Empty unless the files were written.
    QString folder;
    /// Whether a ticket was made, and written beside them.
    bool hasTicket = false;
    QString warning;
    /// Nothing unless something was signed.
    std::optional<Publication> publication;

    bool operator==(const Kit &other) const { return files == other.files && folder == other.folder; }
};

/// It replaces no file unless it is asked to renew a kit. Writing an agent's kit also links its code
/// repositories, if a person does it.
Result<Kit> makeKit(Session &session, const MakeKit &request);

/// The steps of that, for a kit that is kept and made again.

/// A client reads commit subjects, instruction files and hooks from the repository that it is started in.
Result<> requireOutsideRepositories(const QString &folder);
/// Makes a ticket, writes it into the plan's folder, and tells the exposure map what the kit grants.
Result<> giveTicket(AsOwner owner, const SandboxPlan &plan, const MakeKit &request);
/// The ticket that a kit holds, or null.
const Member *ticketIn(Session &session, const QString &folder);
/// Tells the exposure map what the kit grants now, and gives it a ticket unless it has one that still serves.
Result<> keepOrGiveTicket(AsOwner owner, const SandboxPlan &plan, const MakeKit &request);
/// Those that are not linked yet.
Result<> linkCodeOf(AsPerson person, const SandboxPlan &plan);

} // namespace dd
