#include "git/mirror/codehelper.h"

#include "base/files.h"
#include "base/process.h"
#include "base/text.h"
#include "git/helper.h"
#include "git/mirror/filechange.h"
#include "git/mirror/foldercopy.h"
#include "git/mirror/historywalk.h"
#include "platform/system.h"

#include <QFile>

#include <cstdio>

namespace dd {

namespace {

Result<QJsonObject> serveCodeTask(const QJsonObject &request, const Job &job)
{
    const QString task = request["task"].toString();
    if (task == "walk")
        return walkHistory(WalkRequest::fromJson(request), job).map(&WalkSummary::toJson);
    if (task == "changes")
        return compareCommits(request, job);
    DD_TRY(const QString source, gitDirWithin(request["folder"].toString()));
    if (task == "heads")
        return readHeads(source).map(&Heads::toJson);
    DD_CHECK(copyShallowly(source, request["mirror"].toString(), request["tips"].toVariant().toStringList(),
                           request["depth"].toInt(), job));
    return QJsonObject();
}

} // namespace

Result<QJsonObject> askCodeHelper(const char *task, QJsonObject request, const Job &job)
{
    using namespace std::chrono_literals;
    request["task"] = task;
    DD_TRY(const auto outcome, runOwnProgram({.arguments = {qs(CodeHelperFlag)},
                                              .input = compactJson(request),
                                              .deadline = 30min,
                                              .patience = 20s},
                                             job));
    if (!outcome.ok())
        return fail(ErrorCode::BadRepository, Msg::tr("Reading the repository took too much time or memory."),
                    Msg::tr("Check it with “git fsck”."));
    QJsonObject reply = parseJsonObject(viewOf(outcome.output));
    if (reply.contains("error"))
        return tl::unexpected(errorFromJson(reply["error"].toObject()));
    return reply;
}

int runCodeHelper()
{
    platform::limitMemory(std::uint64_t(1) << 30);
    QFile input;
    (void)input.open(stdin, QIODevice::ReadOnly);
    const Job job{
        .onProgress = [](const QString &step) { std::fprintf(stderr, "%s\n", qUtf8Printable(step)); }};
    const auto reply = serveCodeTask(parseJsonObject(viewOf(input.readAll())), job);
    const QByteArray bytes = compactJson(reply ? *reply : QJsonObject{{"error", errorToJson(reply.error())}});
    return std::fwrite(bytes.constData(), static_cast<std::size_t>(bytes.size()), 1, stdout) == 1 ? 0 : 1;
}

} // namespace dd
