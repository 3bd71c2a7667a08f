#include "desktop/inbox/verb.h"

#include <QMetaEnum>

namespace dd {

QString VerbValue::name() const
{
    return QMetaEnum::fromType<Verb::Id>().valueToKey(id);
}

} // namespace dd
