#include "service/sync/unpublished.h"

#include "operations/groups.h"
#include "operations/json.h"

namespace dd {

static QJsonObject toJson(const UnpublishedWrite &write)
{
    QJsonObject json{{"id", write.id},         {"what", write.what}, {"text", write.text},
                     {"signer", write.signer}, {"own", write.isOwn}, {"secret", write.looksSecret}};
    addIfAny(json, "issue", write.issue);
    return json;
}

namespace {

Reply runListUnpublished(Session &session, const Args & /*none*/)
{
    return toJson(listUnpublished(session));
}

Reply runDiscardUnpublished(Session &session, const Args &args)
{
    DD_TRY(const auto discarded, discardUnpublished(session, args.text("id")));
    return QJsonObject{{"discarded", toJson(discarded)}};
}

Reply runRewordUnpublished(Session &session, const Args &args)
{
    return replyOf(rewordUnpublished(session, args.text("id"), args.text("text")));
}

} // namespace

Operations unpublishedOperations()
{
    const Param id{"id", Param::Word, Param::Required, "Its id in “unpublished list”"};
    return {
        {"unpublished list", "List the writes that have not left this machine", {}, runListUnpublished},
        {"unpublished discard",
         "Erase one of your unpublished writes, and any later one about what it created",
         {id},
         runDiscardUnpublished},
        {"unpublished reword",
         "Erase the text of one of your unpublished writes, and put another in its place",
         {id, {"text", Param::Text, Param::Required, "The new text"}},
         runRewordUnpublished},
    };
}

} // namespace dd
