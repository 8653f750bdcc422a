// Import this before making an object's schema. Zod would probe for eval, which the page's content security policy forbids.
import { z } from 'zod';

z.config({ jitless: true });
