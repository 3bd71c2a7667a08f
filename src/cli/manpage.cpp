#include "cli/localcommands.h"

namespace dd {

namespace {

QString roff(QString text)
{
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-");
}

} // namespace

QString manPage()
{
    QString text = R"(.TH DEADDROP 1 "" "Deaddrop" "User Commands"
.nh
.ad l
.SH NAME
deaddrop \- run sandboxed AI agents with Git as the only channel
.SH SYNOPSIS
.B deaddrop
[\fB\-C\fR \fIPATH\fR] [\fB\-\-as\fR \fINAME\fR] [\fB\-\-json\fR] \fICOMMAND\fR ...
.SH DESCRIPTION
The issue tracker, audit trail and memory of a workflow repository, and the gate on it.
Nothing that an agent wrote reaches the gatekeeper, and nothing that the gatekeeper wrote leaves,
until a person approves it.
.SH COMMANDS
)";
    for (const CliCommand &command : allCommands()) {
        text += ".SS " + roff(usageOf(command)) + u'\n' + roff(command.summary) + ".\n";
        for (const Param &param : command.params) {
            if (param.type != Param::Secret)
                text += ".TP\n.B " + roff(spellingOf(param).replace(u'|', " | ")) + u'\n' + roff(param.help) +
                        u'\n';
        }
    }
    return text + R"(.SH ENVIRONMENT
.TP
.B DEADDROP_HOME
The folder for stores and keys.
.TP
.B DEADDROP_PATIENCE
How many seconds a silent remote is waited for.
.SH SEE ALSO
.BR deaddrop\-desktop (1),
.BR git (1)
)";
}

} // namespace dd
