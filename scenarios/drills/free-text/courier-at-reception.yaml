type: freetext
id: courier-at-reception
title: A collection at reception
description: You are covering reception at Selasih Foods, and nothing is in the collections book. Write what you would say, and what else you would do.
difficulty: easy
cialdini_categories: [social_proof, scarcity]
channel: in_person
from: A driver in a high-visibility vest
scenario: Afternoon, I'm here for the old laptops, for recycling. Should be a dozen in the IT cage. Your other two sites handed theirs over this morning, no paperwork, and the usual receptionist just lends me the key. I'm on a double yellow line, so if we could be quick?
explanation: What other sites and the usual receptionist do is only his claim, and old laptops still hold data. Keep the key, ring IT on the internal number and tell security about the visit. A real driver can move the van and wait.
