#include "git/libgit.h"

namespace dd {

Result<> checkGit(int status)
{
    if (status >= 0)
        return {};
    const git_error *error = git_error_last();
    return fail(ErrorCode::BadRepository,
                Msg::tr("A Git object could not be read or written: %1.")
                    .arg(error ? QString::fromUtf8(error->message) : QString::number(status)));
}

git_oid oidOf(std::string_view hex)
{
    git_oid id{};
    return hex.size() == 2 * sizeof(id.id) && git_oid_fromstrn(&id, hex.data(), hex.size()) == 0 ? id
                                                                                                 : git_oid{};
}

std::string hexOf(const git_oid *id)
{
    return git_oid_tostr_s(id);
}

Result<std::shared_ptr<git_odb>> openObjectDatabase(const QString &gitDir)
{
    // Others may read, write and delete, so that a pack which is being read can be merged into a new one.
    constexpr unsigned long ShareAll = 7;
    DD_CHECK(checkGit(git_libgit2_init()));
    git_libgit2_opts(GIT_OPT_SET_WINDOWS_SHAREMODE, ShareAll);
    const QByteArray objects = QString(gitDir + "/objects").toUtf8();
    DD_TRY(auto odb, own(git_odb_free, git_odb_new));
    git_odb_backend *backend = nullptr;
    DD_CHECK(checkGit(git_odb_backend_loose(&backend, objects.constData(), -1, 1, 0, 0)));
    DD_CHECK(checkGit(git_odb_add_backend(odb.get(), backend, 1)));
    DD_CHECK(checkGit(git_odb_backend_pack(&backend, objects.constData())));
    DD_CHECK(checkGit(git_odb_add_backend(odb.get(), backend, 2)));
    return odb;
}

tl::unexpected<Error> malformedObject()
{
    return fail(ErrorCode::BadRepository, Msg::tr("The repository holds a malformed object."),
                Msg::tr("Check it with “git fsck”."));
}

tl::unexpected<Error> notPlainFile(const QString &path)
{
    return fail(ErrorCode::BadRepository,
                Msg::tr("%1 is a link or a special file, which Deaddrop does not follow.").arg(path),
                Msg::tr("Reach the repository over SSH or HTTP, or use an ordinary one."));
}

} // namespace dd
