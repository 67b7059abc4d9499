import type { RequestHandler } from 'express';
import helmet, { crossOriginResourcePolicy, xContentTypeOptions } from 'helmet';

/** All that a browser heeds on a script or a style. */
export const resourceHeaders: RequestHandler[] = [xContentTypeOptions(), crossOriginResourcePolicy()];

// Nothing here may insist on HTTPS: a classroom runs on a plain LAN address, and TLS is a proxy's business.
export const documentHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      objectSrc: ["'none'"],
    },
  },
  xFrameOptions: { action: 'deny' },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});
