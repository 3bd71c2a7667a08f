#include "git/helper.h"

#include "base/files.h"
#include "base/logging.h"
#include "base/process.h"
#include "base/text.h"
#include "git/helperprotocol.h"

#include <QTemporaryFile>
#include <QtEndian>

namespace dd {

namespace {

QByteArray encodeRequest(const HelperRequest &request)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << request.gitDir << request.ref << request.publish << request.listAuthors << request.packsIn
           << request.folder << request.known.tip << static_cast<quint32>(request.known.ids.size());
    for (const auto &[path, id] : request.known.ids)
        stream << path << id;
    stream << static_cast<quint32>(request.edits.size());
    for (const FileEdit &edit : request.edits)
        stream << edit.path << edit.bytes << edit.append << edit.removes;
    return bytes;
}

Result<Branch> decodeReply(const std::shared_ptr<QFile> &spool)
{
    const qint64 size = spool->size();
    const auto *data = reinterpret_cast<const char *>(spool->map(0, size));
    if (!data)
        return writeFailure(spool->fileName(), faultOf(*spool));
    const auto indexAt = qFromBigEndian<qint64>(data + size - sizeof(qint64));
    QDataStream index(QByteArray::fromRawData(data + indexAt, size - indexAt));
    if (const auto kind = take<quint8>(index); kind != 0) {
        return tl::unexpected(Error{errorCodeNamed(take<QString>(index), static_cast<Failure>(kind)),
                                    take<QString>(index), take<QString>(index)});
    }
    Branch branch{
        .tip = take<std::string>(index), .storage = spool, .mapping = {data, static_cast<std::size_t>(size)}};
    branch.files.resize(take<quint32>(index));
    for (BranchFile &file : branch.files) {
        index >> file.path >> file.id;
        file.state = static_cast<BranchFile::State>(take<quint8>(index));
        const auto offset = take<qint64>(index);
        file.content = {data + offset, take<quint64>(index)};
    }
    return branch;
}

} // namespace

Result<Branch> askHelper(const HelperRequest &request, const QString &scratchFolder, const Job &job)
{
    using namespace std::chrono_literals;
    DD_CHECK(makePrivateFolder(scratchFolder));
    const auto spool = std::make_shared<QTemporaryFile>(scratchFolder + "/XXXXXX.spool");
    if (!spool->open())
        return writeFailure(scratchFolder, faultOf(*spool));
    DD_TRY(const auto outcome, runOwnProgram({.arguments = {qs(HelperFlag)},
                                              .input = encodeRequest(request),
                                              .outputFile = spool->fileName(),
                                              .deadline = 120s},
                                             job));
    DD_LOG(gitLog) << "the helper that reads repositories ended with" << outcome.status << "and wrote"
                   << spool->size() << "bytes";
    if (outcome.end != Outcome::Exited) {
        return fail(ErrorCode::BadRepository,
                    Msg::tr("Reading %1 took too much time or memory.").arg(request.gitDir),
                    Msg::tr("The project stays usable as it was. Check the repository with “git fsck”."));
    }
    if (outcome.status != 0)
        return writeFailure(scratchFolder, outcome.errors.trimmed());
    return decodeReply(spool);
}

} // namespace dd
