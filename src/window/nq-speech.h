#pragma once

#include "nq-actions.h"
#include "nq-session.h"

void nq_add_speech (const NqActions *actions, NqSession *session);
